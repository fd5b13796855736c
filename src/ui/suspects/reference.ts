import type { Suspect, SuspectRef } from '../../analysis/results.ts';

/** In the address, a suspect is `treebank:line:column`. */
export function readRef(text = ''): SuspectRef | undefined {
  const match = /^(.*):(\d+):(arc|upos)$/s.exec(text);
  return match
    ? { treebank: match[1], line: Number(match[2]), column: match[3] === 'arc' ? 'arc' : 'upos' }
    : undefined;
}

export function writeRef({ treebank, line, column }: SuspectRef): string {
  return `${treebank}:${line}:${column}`;
}

export function refOf({ treebank, line, kind }: Suspect): SuspectRef {
  return { treebank, line, column: kind === 'tag' ? 'upos' : 'arc' };
}
