import { InputError, quote } from '../base/errors.ts';
import type { Input } from '../base/input.ts';
import { readLines } from '../base/lines.ts';

/** Turns `tag` into `to`: on `word` in any case, or on every word that has no rule of its own. */
export interface TagRule {
  word?: string;
  tag: string;
  to: string;
}

/** The spelling by which a rule's word is matched. */
export function ruleWord(form: string): string {
  return form.normalize().toLowerCase();
}

const COMMENT = /^#(?!\t)/;
/** After a rule. A `#` that nothing follows is a tag. */
const REMARK = /^(\S+\s+\S.*?)\s# .*/;
const HEADER = /^((word|form|token)\s+)?((old )?tag|from|old)\s+(new[ _-]?tag|to|new)$/i;

/** Reads a change of tagset: lines of `tag new-tag` or `word tag new-tag`, with tabs or spaces between. */
export async function readTagRules(input: Input): Promise<TagRule[]> {
  const rules = new Map<string, TagRule>();
  await readLines(input, (text, start, end, line) => {
    const refuse = (cause: string): never => {
      throw new InputError(cause, { file: input.name, line });
    };
    const written = text.slice(start, end).trim();
    if (written === '' || COMMENT.test(written) || (rules.size === 0 && HEADER.test(written))) return;
    const stated = written.replace(REMARK, '$1').trimEnd();
    const fields = stated.split(stated.includes('\t') ? '\t' : / +/).map((field) => field.trim());
    const [to, tag, word, ...more] = fields.filter((field) => !['', '->', '→'].includes(field)).reverse();
    if (tag === undefined || more.length > 0) {
      refuse(`expected a tag and its new tag, or a word before them, with tabs between, but found ${quote(written)}`);
    }
    if (tag === '_' || to === '_') refuse('_ stands for no tag, so a rule cannot name it');
    const rule = word === undefined ? { tag, to } : { word: ruleWord(word), tag, to };
    const key = `${rule.word ?? ''}\t${tag}`;
    const earlier = rules.get(key)?.to ?? to;
    if (earlier !== to) refuse(`an earlier line turns this ${quote(tag)} into ${quote(earlier)}`);
    rules.set(key, rule);
  });
  if (rules.size === 0) throw new InputError('this file has no rules', { file: input.name });
  return [...rules.values()];
}
