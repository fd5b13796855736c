import { Interner } from '../base/interner.ts';
import type { Column } from '../corpus/treebank.ts';
import type { Counts, Switches } from './metrics.ts';
import { type ScoredRun, UNALIGNED, VERDICT } from './run.ts';

/** One entry of a DEPS column. Relations are numbered alike in both files. */
interface Edge {
  /** An ID within the word's sentence, or 0 for the root. */
  head: number;
  relation: number;
  /** The relation without subtypes. */
  universal: number;
}

/** A head that matches none in gold. */
const ELSEWHERE = -1;

/**
 * The edges in each distinct value of a DEPS column. Those from empty nodes (`5.1:nsubj`) are not scored. Where empty
 * nodes were collapsed beforehand, a relation is a path: `conj:and>obl:for`, whose universal form is `conj>obl`.
 */
function edgesByValue(deps: Column, relations: Interner, { ignoreCase }: Switches): Edge[][] {
  return deps.values.map((value) =>
    (ignoreCase ? value.toLowerCase() : value).split('|').flatMap((entry) => {
      const [, head, relation] = /^(\d+):(.*)$/s.exec(entry) ?? [];
      if (head === undefined) return [];
      const universal = relations.intern(relation.replace(/:[^>]*/g, ''));
      return { head: Number(head), relation: relations.intern(relation), universal };
    }),
  );
}

function countEdges({ ids }: Column, edges: Edge[][], kinds: Uint16Array): number {
  let count = 0;
  for (let word = 0; word < ids.length; word++) if (kinds[word] & VERDICT.scored) count += edges[ids[word]].length;
  return count;
}

/**
 * ELAS and EULAS of the IWPT 2020 shared task: edges of the enhanced graph with the right head and relation, with
 * and without subtypes. As in the UD scorer, every matching pair of a gold and a system edge counts.
 */
export function enhancedCounts(run: ScoredRun): Record<'ELAS' | 'EULAS', Counts> {
  const { gold, system, goldOf, goldSentenceOf, verdicts, systemKinds, switches } = run;
  const relations = new Interner();
  const goldEdges = edgesByValue(gold.deps, relations, switches);
  const systemEdges = edgesByValue(system.deps, relations, switches);

  /** The ID, in the gold sentence of system word `word`, of the word with ID `head` in its system sentence. */
  const headInGold = (head: number, word: number, sentence: number): number => {
    if (head === 0) return 0;
    const index = system.sentenceStart[sentence] + head - 1;
    if (index >= system.sentenceStart[sentence + 1] || goldOf[index] === UNALIGNED) return ELSEWHERE;
    if (goldSentenceOf[index] !== goldSentenceOf[word]) return ELSEWHERE;
    return goldOf[index] - gold.sentenceStart[goldSentenceOf[word]] + 1;
  };

  let labelled = 0;
  let universal = 0;
  for (let word = 0, sentence = 0; word < system.wordCount; word++) {
    if (word === system.sentenceStart[sentence + 1]) sentence++;
    if (goldOf[word] === UNALIGNED || !(systemKinds[word] & VERDICT.scored)) continue;
    for (const edge of systemEdges[system.deps.ids[word]]) {
      const head = headInGold(edge.head, word, sentence);
      for (const goldEdge of goldEdges[gold.deps.ids[goldOf[word]]]) {
        if (goldEdge.head === head && goldEdge.relation === edge.relation) labelled++;
        if (goldEdge.head === head && goldEdge.universal === edge.universal) universal++;
      }
    }
  }
  const totals = {
    gold: countEdges(gold.deps, goldEdges, verdicts),
    system: countEdges(system.deps, systemEdges, systemKinds),
  };
  return { ELAS: { correct: labelled, ...totals }, EULAS: { correct: universal, ...totals } };
}
