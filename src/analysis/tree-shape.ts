import type { Treebank } from '../corpus/treebank.ts';
import { headIndices } from '../scoring/verdicts.ts';
import { Memo } from './memo.ts';

/** Per word of a treebank. A word on a cycle, or with no head, is taken as a root. */
export interface TreeShape {
  /** 0 for the root. */
  depth: Int32Array;
  dependents: Int32Array;
  /** 1 if every word between it and its head descends from that head. */
  projective: Uint8Array;
}

const heads = new Memo<Int32Array>();
const shapes = new Memo<TreeShape>();

/** `headIndices`, computed once. */
export function headIndicesOf(treebank: Treebank): Int32Array {
  return heads.get(treebank, '', () => headIndices(treebank));
}

/** The words that are not on a cycle, each before its head. */
function leavesFirst(head: Int32Array, dependents: Int32Array): Int32Array {
  const waiting = dependents.slice();
  const order = new Int32Array(head.length);
  let length = 0;
  for (let word = 0; word < head.length; word++) if (waiting[word] === 0) order[length++] = word;
  for (let at = 0; at < length; at++) {
    const parent = head[order[at]];
    if (parent >= 0 && --waiting[parent] === 0) order[length++] = parent;
  }
  return order.subarray(0, length);
}

/** Per word, the farthest word in direction `step` up to which all are its descendants. */
function reachOf(count: number, step: 1 | -1, descends: (word: number, ancestor: number) => boolean): Int32Array {
  const reach = new Int32Array(count);
  for (let word = step > 0 ? count - 1 : 0; word >= 0 && word < count; word -= step) {
    let next = word + step;
    while (next >= 0 && next < count && descends(next, word)) next = reach[next] + step;
    reach[word] = next - step;
  }
  return reach;
}

function measure(head: Int32Array): TreeShape {
  const count = head.length;
  const dependents = new Int32Array(count);
  for (const parent of head) if (parent >= 0) dependents[parent]++;
  const order = leavesFirst(head, dependents);
  const size = new Int32Array(count).fill(1);
  const hasParent = new Uint8Array(count);
  for (const word of order) {
    if (head[word] < 0) continue;
    size[head[word]] += size[word];
    hasParent[word] = 1;
  }
  // Numbered in preorder, the descendants of a word are the `size[word] - 1` numbers after its own.
  const number = new Int32Array(count);
  for (let word = 0, next = 0; word < count; word++) {
    if (hasParent[word]) continue;
    number[word] = next;
    next += size[word];
  }
  const depth = new Int32Array(count);
  const numbered = new Int32Array(count).fill(1);
  for (const word of order.reverse()) {
    const parent = head[word];
    if (parent < 0) continue;
    depth[word] = depth[parent] + 1;
    number[word] = number[parent] + numbered[parent];
    numbered[parent] += size[word];
  }
  const descends = (word: number, ancestor: number): boolean =>
    number[word] > number[ancestor] && number[word] < number[ancestor] + size[ancestor];
  const left = reachOf(count, -1, descends);
  const right = reachOf(count, 1, descends);
  const projective = hasParent.map((has, word) => +(!has || (left[head[word]] <= word && word <= right[head[word]])));
  return { depth, dependents, projective };
}

export function treeShape(treebank: Treebank): TreeShape {
  return shapes.get(treebank, '', () => measure(headIndicesOf(treebank)));
}
