import { NO_HEAD, type Treebank } from './treebank.ts';

/** Why a sentence's heads are not one tree, with the IDs of the words concerned. */
export interface TreeFault {
  kind: 'missing head' | 'cycle' | 'several roots';
  ids: number[];
}

/** The heads of one sentence: word `id` has head `heads[id - 1]`. */
export function headsOf({ head, sentenceStart }: Treebank, sentence: number): Int32Array {
  return head.subarray(sentenceStart[sentence], sentenceStart[sentence + 1]);
}

function idsWithHead(heads: Int32Array, head: number): number[] {
  const ids: number[] = [];
  for (let at = heads.indexOf(head); at >= 0; at = heads.indexOf(head, at + 1)) ids.push(at + 1);
  return ids;
}

function findCycle(heads: Int32Array): number[] | undefined {
  const reachedFrom = new Array<number>(heads.length + 1).fill(0);
  for (let start = 1; start <= heads.length; start++) {
    let id = start;
    for (; id > 0 && reachedFrom[id] === 0; id = heads[id - 1]) reachedFrom[id] = start;
    if (id > 0 && reachedFrom[id] === start) {
      const cycle = [id];
      for (let next = heads[id - 1]; next !== id; next = heads[next - 1]) cycle.push(next);
      return cycle.sort((a, b) => a - b);
    }
  }
  return undefined;
}

/** Nothing, if the heads form one tree with one root. */
export function findTreeFault(heads: Int32Array): TreeFault | undefined {
  if (heads.includes(NO_HEAD)) return { kind: 'missing head', ids: idsWithHead(heads, NO_HEAD) };
  const cycle = findCycle(heads);
  if (cycle) return { kind: 'cycle', ids: cycle };
  const roots = idsWithHead(heads, 0);
  return roots.length > 1 ? { kind: 'several roots', ids: roots } : undefined;
}
