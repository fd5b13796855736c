import type { Random } from '../../src/base/random.ts';

export interface Word {
  form: string;
  upos: string;
  head: number;
  deprel: string;
}

export const TAGS = ['NOUN', 'VERB', 'DET', 'PUNCT'];
export const RELATIONS = ['nsubj', 'obj', 'det', 'case', 'punct'];
export const pick = <Item>(random: Random, items: Item[]) => items[random.below(items.length)];

/** Any tree over the forms, projective or not. */
export function randomTree(random: Random, forms: string[]): Word[] {
  const order = random.shuffle(forms.map((_, at) => at));
  const words = forms.map((form) => ({ form, upos: pick(random, TAGS), head: 0, deprel: 'root' }));
  for (let at = 1; at < order.length; at++) {
    Object.assign(words[order[at]], { head: order[random.below(at)] + 1, deprel: pick(random, RELATIONS) });
  }
  return words;
}

/** The sentence with each head, relation and tag redrawn at the given rate. It need not be a tree. */
export function spoil(random: Random, words: Word[], rate: number): Word[] {
  return words.map(({ form, upos, head, deprel }) => ({
    form,
    upos: random.next() < rate ? pick(random, TAGS) : upos,
    head: random.next() < rate ? random.below(words.length + 1) : head,
    deprel: random.next() < rate ? pick(random, RELATIONS) : deprel,
  }));
}

export const written = (words: Word[]) => words.map((w) => `${w.form}/${w.upos}/${w.head}/${w.deprel}`).join(' ');
