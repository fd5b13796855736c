import { quoted } from '../../../analysis/trees/explain.ts';
import type { SentenceTrees } from '../../../analysis/trees/sentence-trees.ts';
import type { TracedSentence } from '../../../jobs/typed-text.ts';
import type { Candidate, Step } from '../../../parser/trace.ts';

function named({ words }: SentenceTrees, word: number | string): string {
  return typeof word === 'number' && word < words.length ? quoted(words[word]) : 'ROOT';
}

export function actionName({ transition, arc }: Candidate): string {
  return arc ? `${transition} ${arc.relation}` : transition;
}

/** `makes “the” a dependent of “man”` */
export function effectOf({ transition, arc }: Candidate, { stack, buffer }: Step, trees: SentenceTrees): string {
  if (arc) return `makes ${named(trees, arc.dependent)} a dependent of ${named(trees, arc.head)}`;
  const front = named(trees, buffer[0]);
  if (transition === 'SHIFT') return `moves ${front} to the stack`;
  return `puts ${named(trees, stack[stack.length - 1])} back behind ${front}`;
}

/** What a step does, and what harm, in words. */
export function narrate(traced: TracedSentence, at: number): { text: string; tone: 'info' | 'error' } {
  const { steps, firstWrong, trees } = traced;
  const step = steps.at(at);
  if (!step) return { text: 'The stack is empty and only ROOT is left, so the tree is complete.', tone: 'info' };
  const { candidates, lost, mislabelled, isWrong } = step;
  const action = `${actionName(candidates[0])} ${effectOf(candidates[0], step, trees)}.`;
  if (!isWrong) return { text: action, tone: 'info' };
  const gold = trees.gold?.nodes ?? [];
  const harms = lost.map((word) => `${named(trees, word)} loses its gold head, ${named(trees, gold[word].head)}.`);
  if (mislabelled !== undefined) {
    harms.unshift(`The relation of ${named(trees, mislabelled)} should be ${gold[mislabelled].relation}.`);
  }
  if (at === firstWrong) harms.unshift('Here the parse first goes wrong.');
  const right = candidates.find(({ cost }) => cost === 0);
  const advice = right && right !== candidates[0] ? [`The oracle would take ${actionName(right)}.`] : [];
  return { text: [action, ...harms, ...advice].join(' '), tone: 'error' };
}
