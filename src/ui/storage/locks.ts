/** Does `work` while no other tab holds the lock of this name. A tab that is closed or crashes lets go of its locks. */
export async function alone<Result>(name: string, work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
  // Without a secure context there are no locks, but then nothing is stored for tabs to share.
  return isSecureContext ? navigator.locks.request(`arclens ${name}`, { signal }, work) : work();
}
