/** Does pieces of work one at a time, in the order given. One that fails does not hold up the next. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const done = this.last.then(work);
    this.last = done.catch(() => undefined);
    return done;
  }

  /** Waits for the work that has been added so far. */
  idle(): Promise<unknown> {
    return this.last;
  }
}
