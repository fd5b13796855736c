import { messageOf } from '../../base/errors.ts';

/** Why the browser's storage failed, as a sentence. */
export function causeOf(error: unknown): string {
  if (!isSecureContext) return 'Studies are kept only on a page that is served by https or from this machine.';
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'QuotaExceededError') return 'The disk, or this site’s share of it, is full.';
  if (name === 'VersionError') return 'The studies in this browser were stored by a newer arclens. Update arclens.';
  return `The browser’s storage failed, as it may when the disk is full (${messageOf(error)}).`;
}
