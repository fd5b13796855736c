import { Interner } from '../base/interner.ts';
import { type Column, NO_HEAD, type Treebank } from '../corpus/treebank.ts';
import { relationKind, relationOf, universalFeatures } from './labels.ts';
import type { Switches } from './metrics.ts';
import { type Alignment, FOREIGN_HEAD, ROOT, UNALIGNED, VERDICT } from './run.ts';

const { Words, UPOS, XPOS, UFeats, AllTags, Lemmas, UAS, LAS, CLAS, MLAS, BLEX, HDLAS, label } = VERDICT;
const { scored, attached, content } = VERDICT;
/** In a word's kind, beside the bits of its populations: MLAS compares it as a dependent. */
const FUNCTION_WORD = 1;

/** Per word, the index of its head in the same file, or `ROOT`, or `FOREIGN_HEAD` for `_`. */
export function headIndices({ head, sentenceStart, sentenceCount }: Treebank): Int32Array {
  const indices = new Int32Array(head.length);
  for (let sentence = 0; sentence < sentenceCount; sentence++) {
    const first = sentenceStart[sentence];
    for (let word = first; word < sentenceStart[sentence + 1]; word++) {
      if (head[word] === NO_HEAD) indices[word] = FOREIGN_HEAD;
      else indices[word] = head[word] === 0 ? ROOT : first + head[word] - 1;
    }
  }
  return indices;
}

/** Per word, the populations that it belongs to, and `FUNCTION_WORD`; 0 for punctuation that is ignored. */
function wordKinds({ deprel, upos }: Treebank, switches: Switches): Uint16Array {
  const other = scored | attached;
  const punctuation = switches.ignorePunctuation ? 0 : other;
  const bits = { content: other | content, function: other | FUNCTION_WORD, punctuation, other };
  const ofRelation = deprel.values.map((value) => bits[relationKind(value, switches)]);
  const ignoredTag = switches.ignorePunctuation ? upos.values.indexOf('PUNCT') : -1;
  const kinds = new Uint16Array(deprel.ids.length);
  for (let word = 0; word < kinds.length; word++) {
    if (upos.ids[word] !== ignoredTag) kinds[word] = ofRelation[deprel.ids[word]];
  }
  return kinds;
}

/** What `judge` finds. */
export interface Judgement {
  verdicts: Uint16Array;
  head: Int32Array;
  /** Per system word, the populations that it belongs to, as bits of `VERDICT`. */
  systemKinds: Uint16Array;
}

class Judge implements Judgement {
  readonly verdicts: Uint16Array;
  readonly head: Int32Array;
  readonly systemKinds: Uint16Array;
  private readonly goldKinds: Uint16Array;
  private readonly goldHead: Int32Array;
  private readonly systemHead: Int32Array;

  constructor(
    private readonly alignment: Alignment,
    private readonly switches: Switches,
  ) {
    const { gold, system } = alignment;
    this.verdicts = new Uint16Array(gold.wordCount);
    this.head = new Int32Array(gold.wordCount).fill(UNALIGNED);
    this.goldKinds = wordKinds(gold, switches);
    this.systemKinds = wordKinds(system, switches);
    this.goldHead = headIndices(gold);
    this.systemHead = headIndices(system);
  }

  run(): void {
    const { gold, system } = this.alignment;
    this.settleKinds();
    this.compare(gold.upos, system.upos, UPOS);
    this.compare(gold.xpos, system.xpos, XPOS);
    this.compare(gold.feats, system.feats, UFeats, universalFeatures);
    this.compare(gold.lemma, system.lemma, Lemmas);
    this.compare(gold.deprel, system.deprel, label, (deprel) => relationOf(deprel, this.switches));
    this.judgeWords();
    this.judgeDependents();
  }

  /** Gold decides whether a word counts, for both files. */
  private settleKinds(): void {
    const { goldKinds, systemKinds, goldHead } = this;
    const { gold, goldOf, goldSentenceOf, matching } = this.alignment;
    const kept = matching && new Set(matching);
    for (let sentence = 0; kept && sentence < gold.sentenceCount; sentence++) {
      if (!kept.has(sentence)) goldKinds.fill(0, gold.sentenceStart[sentence], gold.sentenceStart[sentence + 1]);
    }
    for (let word = 0; word < goldKinds.length; word++) {
      if (goldHead[word] === FOREIGN_HEAD) goldKinds[word] &= scored;
    }
    for (let word = 0; word < systemKinds.length; word++) {
      if (goldSentenceOf[word] < 0) systemKinds[word] = 0;
      if (goldOf[word] === UNALIGNED) continue;
      const counted = goldKinds[goldOf[word]] & (scored | attached);
      systemKinds[word] = counted & attached ? systemKinds[word] | counted : counted;
    }
  }

  /** Sets `bit` for each aligned word whose two values are the same after `simplify`. */
  private compare(gold: Column, system: Column, bit: number, simplify = (value: string): string => value): void {
    const { verdicts } = this;
    const { systemOf, decomposed } = this.alignment;
    const values = new Interner();
    const keyOf = (value: string): string => simplify(decomposed ? value.normalize('NFD') : value);
    const goldKeys = Int32Array.from(gold.values, (value) => values.intern(keyOf(value)));
    const systemKeys = Int32Array.from(system.values, (value) => values.find(keyOf(value)));
    for (let word = 0; word < systemOf.length; word++) {
      const other = systemOf[word];
      if (other !== UNALIGNED && goldKeys[gold.ids[word]] === systemKeys[system.ids[other]]) verdicts[word] |= bit;
    }
  }

  /** Everything that depends on the word alone. MLAS and HDLAS are granted here, and taken back for dependents. */
  private judgeWords(): void {
    const { verdicts, head, goldKinds, goldHead } = this;
    const { gold, systemOf } = this.alignment;
    const noLemma = gold.lemma.values.indexOf('_');
    for (let word = 0; word < verdicts.length; word++) {
      let verdict = verdicts[word] | (goldKinds[word] & ~FUNCTION_WORD);
      if (systemOf[word] !== UNALIGNED) {
        head[word] = this.headInGold(systemOf[word]);
        verdict |= Words;
        if (gold.lemma.ids[word] === noLemma) verdict |= Lemmas;
        if (has(verdict, UPOS | XPOS | UFeats)) verdict |= AllTags;
        if (verdict & attached && head[word] === goldHead[word]) verdict |= UAS;
        if (has(verdict, UAS | label)) verdict |= LAS | HDLAS;
        if (has(verdict, LAS | content)) verdict |= CLAS;
        if (has(verdict, CLAS | UPOS | UFeats)) verdict |= MLAS;
        if (has(verdict, CLAS | Lemmas)) verdict |= BLEX;
      }
      verdicts[word] = verdict & scored ? verdict : 0;
    }
  }

  private headInGold(systemWord: number): number {
    const head = this.systemHead[systemWord];
    if (head < 0) return head;
    const { goldOf } = this.alignment;
    return goldOf[head] === UNALIGNED ? FOREIGN_HEAD : goldOf[head];
  }

  /** A dependent that is wrong spoils its head in gold's tree, where it is missing, and in the system's. */
  private judgeDependents(): void {
    const { verdicts, goldKinds, systemKinds, goldHead } = this;
    const { goldOf } = this.alignment;
    const spoil = (head: number, kind: number, verdict: number): void => {
      if (head < 0 || !(kind & attached)) return;
      if (!(verdict & LAS)) verdicts[head] &= ~HDLAS;
      if (kind & FUNCTION_WORD && !has(verdict, LAS | UPOS | UFeats)) verdicts[head] &= ~MLAS;
    };
    for (let word = 0; word < verdicts.length; word++) spoil(goldHead[word], goldKinds[word], verdicts[word]);
    for (let word = 0; word < goldOf.length; word++) {
      spoil(this.headInGold(word), systemKinds[word], goldOf[word] === UNALIGNED ? 0 : verdicts[goldOf[word]]);
    }
  }
}

function has(verdict: number, bits: number): boolean {
  return (verdict & bits) === bits;
}

export function judge(alignment: Alignment, switches: Switches): Judgement {
  const judgement = new Judge(alignment, switches);
  judgement.run();
  return judgement;
}
