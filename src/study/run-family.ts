import type { RunRecord } from './portable/manifest.ts';

function familyOf({ trainingVersion, settings, tagSource, folds, data, vectorSettings }: RunRecord): string {
  const sorted = [{ ...settings, seed: 0 }, data, vectorSettings ?? {}].map((part) => Object.entries(part).sort());
  return JSON.stringify([trainingVersion, tagSource, folds, sorted]);
}

/** Whether two runs differ only in seed and backend, and so may be averaged. */
export function areAlikeButForSeed(a: RunRecord, b: RunRecord): boolean {
  return familyOf(a) === familyOf(b);
}
