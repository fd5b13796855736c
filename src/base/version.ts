import { InputError } from './errors.ts';

/** Refuses JSON whose `version` is above `known`, before its schema would call it damaged. */
export function requireKnownVersion(json: unknown, known: number, file: string): void {
  const version = typeof json === 'object' && json !== null && 'version' in json ? json.version : undefined;
  if (typeof version !== 'number' || version <= known) return;
  throw new InputError(`written by a newer arclens (format ${version}). Update arclens to open it.`, { file });
}
