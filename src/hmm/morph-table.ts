import { InputError, quote, quoteSome } from '../base/errors.ts';
import type { Input } from '../base/input.ts';
import { readLines } from '../base/lines.ts';
import { type Counts, UNTAGGED } from './counts.ts';
import type { OnNotices } from './training-files.ts';

/** The tags that a form, in NFC, may take if training did not show it. */
export type MorphTable = Map<string, string[]>;

/** Reads lines of a form and its tags, with tabs between. A form may have several lines. Tags go through the model's mapping. */
export async function readMorphTable(input: Input, model: Counts, onNotices: OnNotices): Promise<MorphTable> {
  const table: MorphTable = new Map();
  let bare: { written: string; line: number } | undefined;
  await readLines(input, (text, start, end, line) => {
    const written = text.slice(start, end).trim();
    if (written === '') return;
    const fields = written.normalize().split(written.includes('\t') ? '\t' : ' ');
    const [form, ...given] = fields.map((field) => field.trim()).filter((field) => field !== '');
    const tags = given.filter((tag) => tag !== UNTAGGED).map((tag) => model.mapping?.learnedTag(form, tag) ?? tag);
    if (tags.length > 0) table.set(form, [...new Set([...(table.get(form) ?? []), ...tags])]);
    else bare ??= { written, line };
  });
  // As in HunPos, a form without tags is passed over; but a file of nothing else is not a table.
  if (table.size === 0) {
    const cause = bare ? `expected a form, a tab and a tag in ${quote(bare.written)}` : 'this table is empty';
    throw new InputError(cause, { file: input.name, line: bare?.line });
  }
  if (bare)
    onNotices([{ file: input.name, line: bare.line, message: 'lines without a tag, from this one on, are left out' }]);
  const listed = new Set([...table.values()].flat());
  const foreign = [...listed].filter((tag) => !model.tags.values.includes(tag));
  if (foreign.length === listed.size) {
    throw new InputError(`the model has none of this table's tags: ${quoteSome(foreign)}`, { file: input.name });
  }
  if (foreign.length > 0) {
    onNotices([{ file: input.name, message: `tags that the model lacks are left out: ${quoteSome(foreign)}` }]);
  }
  return table;
}
