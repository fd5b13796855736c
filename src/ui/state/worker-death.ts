/** Rejects if the worker cannot load, or dies. */
export function deathOf(thread: Worker): Promise<never> {
  return new Promise((_, reject) => {
    thread.addEventListener('error', ({ message }) => reject(new Error(`The worker stopped. ${message ?? ''}`.trim())));
  });
}
