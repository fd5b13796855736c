import { counted, type Notice, quote } from '../base/errors.ts';
import { findTreeFault, headsOf, type TreeFault } from '../corpus/tree.ts';
import { countValues, hasHeads, isGiven, sentenceName, type Treebank, valueAt } from '../corpus/treebank.ts';
import { relationOf } from './labels.ts';
import type { Switches } from './metrics.ts';
import type { Alignment, ScoringNotice } from './run.ts';

const MAX_LISTED = 5;
/** Above this share of words with relations that gold never uses, the two files follow different schemes. */
const FOREIGN_SHARE = 0.05;

// https://universaldependencies.org/u/pos/
const UNIVERSAL_TAGS = new Set(
  'ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X'.split(' '),
);

const FAULTS: Record<TreeFault['kind'], string> = {
  'several roots': 'has more than one root',
  cycle: 'has a cycle',
  'missing head': 'has words with no head',
};

function listed(items: string[]): string {
  const rest = items.length - MAX_LISTED;
  return items.slice(0, MAX_LISTED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** The official scorer takes `_` for a tag, so a file that is tagged in part gets a low score and no complaint. */
function untaggedNotices({ file, line, upos }: Treebank): Notice[] {
  const blank = upos.values.indexOf('_');
  const words = blank >= 0 && isGiven(upos) ? countValues(upos)[blank] : 0;
  if (words === 0) return [];
  const message = `UPOS is missing from ${counted(words, 'word')}, first here. Any tag counts as wrong against none.`;
  return [{ file, line: line[upos.ids.indexOf(blank)], message }];
}

/** What the reader put right in a file, the first sentence with each kind of fault in its tree, and gaps in its tags. */
export function fileNotices(treebank: Treebank): Notice[] {
  const found = new Map<TreeFault['kind'], { sentence: number; ids: number[]; others: number }>();
  const sentenceCount = hasHeads(treebank) ? treebank.sentenceCount : 0;
  for (let sentence = 0; sentence < sentenceCount; sentence++) {
    const fault = findTreeFault(headsOf(treebank, sentence));
    if (!fault) continue;
    const first = found.get(fault.kind);
    if (first) first.others++;
    else found.set(fault.kind, { sentence, ids: fault.ids, others: 0 });
  }
  const faults = Array.from(found, ([kind, { sentence, ids, others }]) => {
    const before = treebank.sentenceStart[sentence] - 1;
    const words = listed(ids.map((id) => `${id} ${quote(valueAt(treebank.form, before + id))}`));
    const more = others > 0 ? `, like ${counted(others, 'other sentence')}` : '';
    const fault = `sentence ${quote(sentenceName(treebank, sentence))} ${FAULTS[kind]} (${words})${more}`;
    const message = `${fault}. It is scored as it stands; the official scorer would refuse the file.`;
    return { file: treebank.file, line: treebank.line[before + ids[0]], message };
  });
  return [...treebank.notices, ...faults, ...untaggedNotices(treebank)];
}

function relationNotices({ gold, system }: Alignment, { ignoreCase }: Switches): ScoringNotice[] {
  if (!isGiven(gold.deprel) || !isGiven(system.deprel)) return [];
  const inGold = new Set(gold.deprel.values.map((deprel) => relationOf(deprel, { ignoreCase })));
  const folded = new Set(Array.from(inGold, (relation) => relation.toLowerCase()));
  const counts = countValues(system.deprel);
  const foreign = system.deprel.values
    .map((deprel, id) => ({ id, relation: relationOf(deprel, { ignoreCase }) }))
    .filter(({ id, relation }) => counts[id] > 0 && relation !== '_' && !inGold.has(relation));
  const notice = (relations: typeof foreign, advice: string): Notice => {
    const names = [...new Set(relations.map(({ relation }) => quote(relation)))];
    const subject = names.length > 1 ? `relations ${listed(names)} never occur` : `relation ${names[0]} never occurs`;
    const line = system.line[system.deprel.ids.indexOf(relations[0].id)];
    return { file: system.file, line, message: `the ${subject} in gold${advice}` };
  };
  const byCase = foreign.filter(({ relation }) => folded.has(relation.toLowerCase()));
  const others = foreign.filter((relation) => !byCase.includes(relation));
  const words = others.reduce((sum, { id }) => sum + counts[id], 0);
  const notices: ScoringNotice[] = [];
  if (byCase.length > 0) {
    const advice = ' in this case of letters, which counts as wrong unless case is ignored.';
    notices.push({ ...notice(byCase, advice), remedy: 'ignoreCase' });
  }
  if (words > MAX_LISTED && words > FOREIGN_SHARE * system.wordCount) {
    notices.push(notice(others, `, which costs ${counted(words, 'word')}. Do the files follow the same guidelines?`));
  }
  return notices;
}

/** Where gold has the universal tags, any other (`noun`, `CONJ`, `SPACE`) is a slip of the output, not of the tagger. */
function tagNotices({ gold, system }: Alignment): Notice[] {
  const isForeign = (tag: string): boolean => tag !== '_' && !UNIVERSAL_TAGS.has(tag);
  const foreign = system.upos.values.filter(isForeign);
  if (foreign.length === 0 || !isGiven(gold.upos) || gold.upos.values.some(isForeign)) return [];
  const line = system.line[system.upos.ids.indexOf(system.upos.values.indexOf(foreign[0]))];
  const message = `UPOS has tags that are not universal ones, and count as wrong: ${listed(foreign.map(quote))}.`;
  return [{ file: system.file, line, message }];
}

/** For a run that is scored in part: what has to be said wherever its figures are shown. */
export function describeMatching({ matching, gold }: Alignment): string | undefined {
  return matching && `only the matching sentences are scored (${matching.length} of ${gold.sentenceCount})`;
}

function describeAlignment(alignment: Alignment): string | undefined {
  const refusal = 'The official scorer would refuse the file.';
  if (alignment.matching) return `the text differs from gold's, so ${describeMatching(alignment)}.`;
  if (alignment.wordByWord) {
    return `the words are gold's but the multiword tokens are not, so the files are aligned word by word. ${refusal}`;
  }
  return alignment.decomposed ? `accents are composed in one file and decomposed in the other. ${refusal}` : undefined;
}

/** All that the user should know about a system's file. Gold's own faults are `fileNotices(gold)`. */
export function runNotices(alignment: Alignment, switches: Switches = {}): ScoringNotice[] {
  const message = describeAlignment(alignment);
  return [
    ...(message ? [{ file: alignment.system.file, message }] : []),
    ...fileNotices(alignment.system),
    ...relationNotices(alignment, switches),
    ...tagNotices(alignment),
  ];
}
