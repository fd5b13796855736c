import type { Treebank } from '../corpus/treebank.ts';
import { sentenceTexts } from './text.ts';

/** The sentences of each file that, taken in order, spell the same text. */
export interface MatchingSentences {
  gold: number[];
  system: number[];
}

type Position = [gold: number, system: number];

/** Where both files next end a sentence together, if their texts agree up to there. */
function endOfAgreement(gold: string[], system: string[], from: Position): Position | undefined {
  let [g, s] = from;
  let goldRest = '';
  let systemRest = '';
  do {
    if (goldRest === '') goldRest = gold[g++] ?? '';
    if (systemRest === '') systemRest = system[s++] ?? '';
    const length = Math.min(goldRest.length, systemRest.length);
    if (length === 0 || goldRest.slice(0, length) !== systemRest.slice(0, length)) return undefined;
    goldRest = goldRest.slice(length);
    systemRest = systemRest.slice(length);
  } while (goldRest !== '' || systemRest !== '');
  return [g, s];
}

/** The nearest pair of equal sentences, looking ahead in both files at the same pace. */
function nextEqualPair(gold: string[], system: string[], [g, s]: Position): Position | undefined {
  const goldSeen = new Map<string, number>();
  const systemSeen = new Map<string, number>();
  for (let step = 0; g + step < gold.length || s + step < system.length; step++) {
    const goldText = gold.at(g + step);
    const systemText = system.at(s + step);
    if (goldText !== undefined && !goldSeen.has(goldText)) goldSeen.set(goldText, g + step);
    if (systemText !== undefined && !systemSeen.has(systemText)) systemSeen.set(systemText, s + step);
    const inSystem = goldText === undefined ? undefined : systemSeen.get(goldText);
    if (inSystem !== undefined) return [g + step, inSystem];
    const inGold = systemText === undefined ? undefined : goldSeen.get(systemText);
    if (inGold !== undefined) return [inGold, s + step];
  }
  return undefined;
}

/** Sentences may be split differently within a stretch of equal text; past a difference, an equal one resumes. */
export function matchSentences(goldFile: Treebank, systemFile: Treebank): MatchingSentences {
  const gold = sentenceTexts(goldFile);
  const system = sentenceTexts(systemFile);
  const matching: MatchingSentences = { gold: [], system: [] };
  let position: Position | undefined = [0, 0];
  while (position) {
    const end: Position | undefined = endOfAgreement(gold, system, position);
    if (end) {
      for (let g = position[0]; g < end[0]; g++) matching.gold.push(g);
      for (let s = position[1]; s < end[1]; s++) matching.system.push(s);
    }
    position = end ?? nextEqualPair(gold, system, position);
  }
  return matching;
}
