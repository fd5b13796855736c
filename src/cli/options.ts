import { InvalidArgumentError } from 'commander';

/** A parser for an option that takes a whole number from `min` to `max`. */
export function wholeNumber(min: number, max: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** A parser for an option that may be given again. */
export function another(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
