// Which of a study's files are kept when the page is closed, and in what form.
import { LIMITS } from '../base/limits.ts';
import type { Entry } from './entry.ts';
import { asLargeVectors } from './large-vectors.ts';
import type { PortableFile } from './portable/portable-study.ts';

function isKept({ file, content, stated }: Entry): boolean {
  if (content.kind === 'other') return stated.role === 'vectors' || file.size <= LIMITS.unusedBytes;
  return content.kind !== 'unreadable' || file.size <= LIMITS.portableBytes;
}

/** The entry with a copy of its bytes: a dropped file can no longer be read once it is changed or moved on the disk. */
export async function detached(entry: Entry): Promise<Entry> {
  const { file, content } = entry;
  if (file.size > LIMITS.portableBytes) {
    return content.kind === 'vectors' || content.kind === 'other' ? { ...entry, file: asLargeVectors(file) } : entry;
  }
  if (!isKept(entry)) return entry;
  const bytes = await file.arrayBuffer().catch((error) => (content.kind === 'unreadable' ? '' : Promise.reject(error)));
  return { ...entry, file: new File([bytes], file.name) };
}

export function keptForm(entry: Entry): PortableFile | undefined {
  const { content, runnersUp, ...said } = entry;
  return isKept(entry) ? { ...said, runnersUp: runnersUp?.map(({ file }) => file) } : undefined;
}
