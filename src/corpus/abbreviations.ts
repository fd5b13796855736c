import { InputError, quote } from '../base/errors.ts';
import type { Input } from '../base/input.ts';
import { Interner } from '../base/interner.ts';
import { readLines } from '../base/lines.ts';
import type { FormCount } from './tokenise.ts';

/** Reads a list such as `Mr.`, one to a line or with commas between. The last full stop may be left off. */
export async function readAbbreviations(input: Input): Promise<string[]> {
  const listed = new Set<string>();
  await readLines(input, (text, start, end, line) => {
    const entries = text
      .slice(start, end)
      .replace(/#.*/, '')
      .normalize()
      .split(/[,;\t]/);
    for (const entry of entries.map((padded) => padded.trim().replace(/^"(.*)"$/, '$1'))) {
      if (/\s/.test(entry)) {
        const cause = `expected abbreviations without spaces, one to a line, but found ${quote(entry)}`;
        throw new InputError(cause, { file: input.name, line });
      }
      if (entry !== '') listed.add(entry.endsWith('.') ? entry : `${entry}.`);
    }
  });
  if (listed.size === 0) throw new InputError('this file lists no abbreviations', { file: input.name });
  return [...listed];
}

/** From forms and their counts. A listed abbreviation outnumbers any form; one listed in lower case, in any case. */
export function formCounter(forms: string[], counts: Int32Array, abbreviations: string[]): FormCount {
  const listed = new Set(abbreviations);
  const totals = new Map<string, number>();
  forms.forEach((form, id) => {
    const lower = form.normalize().toLowerCase();
    totals.set(lower, (totals.get(lower) ?? 0) + counts[id]);
  });
  // Each token of a text is asked about, and more than once.
  const asked = new Interner();
  const answers: number[] = [];
  return (written) => {
    const id = asked.intern(written);
    if (id < answers.length) return answers[id];
    const form = written.normalize();
    const lower = form.toLowerCase();
    answers.push(listed.has(form) || listed.has(lower) ? Infinity : (totals.get(lower) ?? 0));
    return answers[id];
  };
}
