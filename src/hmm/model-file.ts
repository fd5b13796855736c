import { z } from 'zod';
import { readArchive, writeArchive } from '../base/archive.ts';
import { InputError } from '../base/errors.ts';
import { Interner } from '../base/interner.ts';
import { readVarints, writeVarints } from '../base/varints.ts';
import { historyLength, taggerSettingsSchema } from '../study/tagger-settings.ts';
import { Counts } from './counts.ts';
import { BOUNDARY, EMPTY } from './tag-grams.ts';
import { TagMapping } from './tag-mapping.ts';
import type { Tagger } from './tagger.ts';

/** The file holds counts and no probabilities, so a change of smoothing needs no new version. See docs/tagger.md. */
const FORMAT = {
  name: 'tagger model',
  version: 1,
  manifest: z.object({
    settings: taggerSettingsSchema,
    tags: z.array(z.string()),
    forms: z.array(z.string()),
    mapping: z
      .object({
        rules: z.array(z.object({ word: z.string().optional(), tag: z.string(), to: z.string() })),
        original: z.array(z.string()),
      })
      .optional(),
  }),
};

function readRows(part: ArrayBuffer, onRow: (first: number, second: number, count: number) => void): void {
  const numbers = readVarints(part);
  for (let at = 0; at + 2 < numbers.length; at += 3) onRow(numbers[at] >>> 0, numbers[at + 1] >>> 0, numbers[at + 2]);
}

export function writeTagger({ settings, tags, forms, grams, emissions, mapping }: Tagger): Uint8Array<ArrayBuffer> {
  return writeArchive(
    FORMAT,
    {
      settings: taggerSettingsSchema.parse(settings),
      tags: tags.values,
      forms: forms.values,
      mapping: mapping && { rules: mapping.rules, original: [...mapping.original] },
    },
    { grams: writeVarints(grams.table.rowsFrom(EMPTY + 1)), emissions: writeVarints(emissions.rowsFrom(0)) },
  );
}

export function readTagger(bytes: Uint8Array, file: string): Tagger {
  const { manifest, part } = readArchive(FORMAT, bytes, file);
  const { settings } = manifest;
  const counts = new Counts(settings, new Interner(manifest.tags), new Interner(manifest.forms));
  const { grams, emissions, tags, forms } = counts;
  counts.mapping = manifest.mapping && new TagMapping(manifest.mapping.rules, new Set(manifest.mapping.original));
  const check = (holds: boolean): void => {
    if (!holds) throw new InputError('this tagger model is damaged. Train it again.', { file });
  };
  // Each tag must be counted as often in one part as in the other.
  const uncounted = new Float64Array(tags.size);
  const isSeen = new Uint8Array(forms.size);
  let rows = 0;
  readRows(part('grams'), (context, tag, count) => {
    check(context < grams.table.size && grams.length(context) <= historyLength(settings) && tag < tags.size);
    check(grams.extend(context, tag) === ++rows);
    grams.table.increase(rows, count);
    uncounted[tag] += count;
  });
  readRows(part('emissions'), (gram, form, count) => {
    check(gram < grams.table.size && grams.table.second(gram) > BOUNDARY && form < forms.size && count > 0);
    emissions.add(gram, form, count);
    uncounted[grams.table.second(gram)] -= count;
    isSeen[form] = 1;
  });
  check(uncounted.every((count, tag) => count === 0 || tag === BOUNDARY) && forms.size > 0 && !isSeen.includes(0));
  return counts;
}
