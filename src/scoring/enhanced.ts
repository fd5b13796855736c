import { Interner } from '../base/interner.ts';
import type { Column, Treebank } from '../corpus/treebank.ts';
import type { Counts } from './metrics.ts';
import { type Alignment, UNALIGNED } from './run.ts';

/** One entry of a DEPS column. Relations are numbered alike in both files. */
interface Edge {
  /** An ID within the word's sentence, or 0 for the root. */
  head: number;
  relation: number;
  /** The relation without subtypes. */
  universal: number;
}

/**
 * The edges in each distinct value of a DEPS column. Those from empty nodes (`5.1:nsubj`) are not scored. Where empty
 * nodes were collapsed beforehand, a relation is a path: `conj:and>obl:for`, whose universal form is `conj>obl`.
 */
function edgesByValue(deps: Column, relations: Interner): Edge[][] {
  return deps.values.map((value) =>
    value.split('|').flatMap((entry) => {
      const [, head, relation] = /^(\d+):(.*)$/s.exec(entry) ?? [];
      if (head === undefined) return [];
      const universal = relations.intern(relation.replace(/:[^>]*/g, ''));
      return { head: Number(head), relation: relations.intern(relation), universal };
    }),
  );
}

/** Visits each word of the given sentences, with the first word of its sentence and the one after its last. */
function forEachWord(
  { sentenceStart, sentenceCount }: Treebank,
  sentences: Iterable<number> = Array(sentenceCount).keys(),
  visit: (word: number, start: number, end: number) => void,
): void {
  for (const sentence of sentences) {
    const end = sentenceStart[sentence + 1];
    for (let word = sentenceStart[sentence]; word < end; word++) visit(word, sentenceStart[sentence], end);
  }
}

/**
 * ELAS and EULAS of the IWPT 2020 shared task: edges of the enhanced graph with the right head and relation, with
 * and without subtypes. As in the UD scorer, every matching pair of a gold and a system edge counts.
 */
export function enhancedCounts(alignment: Alignment): Record<'ELAS' | 'EULAS', Counts> {
  const { gold, system, goldOf, goldSentenceOf, matching } = alignment;
  const relations = new Interner();
  const goldEdges = edgesByValue(gold.deps, relations);
  const systemEdges = edgesByValue(system.deps, relations);
  const totals = { gold: 0, system: 0 };
  let labelled = 0;
  let universal = 0;
  forEachWord(gold, matching, (word) => {
    totals.gold += goldEdges[gold.deps.ids[word]].length;
  });
  forEachWord(system, undefined, (word, start, end) => {
    const edges = systemEdges[system.deps.ids[word]];
    if (goldSentenceOf[word] >= 0) totals.system += edges.length;
    if (goldOf[word] === UNALIGNED) return;
    const goldStart = gold.sentenceStart[goldSentenceOf[word]];
    for (const edge of edges) {
      let head = 0;
      if (edge.head > 0) {
        const goldHead = start + edge.head <= end ? goldOf[start + edge.head - 1] : UNALIGNED;
        if (goldHead < goldStart) continue;
        head = goldHead - goldStart + 1;
      }
      for (const goldEdge of goldEdges[gold.deps.ids[goldOf[word]]]) {
        if (goldEdge.head !== head) continue;
        if (goldEdge.relation === edge.relation) labelled++;
        if (goldEdge.universal === edge.universal) universal++;
      }
    }
  });
  return { ELAS: { correct: labelled, ...totals }, EULAS: { correct: universal, ...totals } };
}
