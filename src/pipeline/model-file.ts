// The files of parser models and of their taggers. docs/parser.md describes them.
import { z } from 'zod';
import { type Archive, readArchive, writeArchive } from '../base/archive.ts';
import { InputError } from '../base/errors.ts';
import { readTagger, writeTagger } from '../hmm/model-file.ts';
import type { ParameterSpec, Parameters } from '../neural/parameters.ts';
import { parserSpecs } from '../parser/parser.ts';
import { trainingSettingsSchema } from '../study/training-settings.ts';
import type { Model } from './model.ts';
import { taggerSpecs } from './neural-tagger.ts';
import type { AnyTagger } from './tags.ts';

const strings = z.array(z.string());
const counts = z.array(z.int().min(0));

const design = {
  settings: trainingSettingsSchema,
  vocabulary: z.object({
    words: strings,
    wordCounts: counts,
    characters: strings,
    characterCounts: counts,
    tags: strings,
  }),
};

export const taggerKind = z.enum(['hmm', 'neural']);

const NEURAL_TAGGER = { name: 'neural tagger model', version: 1, manifest: z.object(design) };

const PARSER = {
  name: 'parser model',
  version: 1,
  manifest: z.object({
    ...design,
    relations: z
      .object({ names: strings, atRoot: counts.min(1), elsewhere: counts.min(1) })
      .refine(({ names, atRoot, elsewhere }) => [...atRoot, ...elsewhere].every((label) => label < names.length)),
    lexicon: z.object({ words: z.int(), types: z.int(), counts: z.array(z.tuple([z.string(), z.int()])) }),
    tagger: taggerKind.optional(),
  }),
};

function readParameters({ part }: Archive<unknown>, specs: ParameterSpec[], file: string): Parameters {
  const readOne = ({ name, rows, columns }: ParameterSpec): Float32Array => {
    const bytes = part(name);
    if (bytes.byteLength === rows * columns * Float32Array.BYTES_PER_ELEMENT) return new Float32Array(bytes);
    throw new InputError(`this model is damaged: its part ${name} has the wrong size`, { file });
  };
  return Object.fromEntries(specs.map((spec) => [spec.name, readOne(spec)]));
}

export function writeAnyTagger(tagger: AnyTagger): Uint8Array<ArrayBuffer> {
  if (tagger.kind === 'hmm') return writeTagger(tagger.model);
  const { parameters, ...manifest } = tagger.model;
  return writeArchive(NEURAL_TAGGER, manifest, parameters);
}

export function readAnyTagger(kind: AnyTagger['kind'], bytes: Uint8Array, file: string): AnyTagger {
  if (kind === 'hmm') return { kind, model: readTagger(bytes, file) };
  const archive = readArchive(NEURAL_TAGGER, bytes, file);
  return {
    kind,
    model: { ...archive.manifest, parameters: readParameters(archive, taggerSpecs(archive.manifest), file) },
  };
}

export function writeModel({
  settings,
  vocabulary,
  relations,
  lexicon,
  tagger,
  parameters,
}: Model): Uint8Array<ArrayBuffer> {
  return writeArchive(
    PARSER,
    { settings, vocabulary, relations, lexicon: { ...lexicon, counts: [...lexicon.counts] }, tagger: tagger?.kind },
    tagger ? { ...parameters, tagger: writeAnyTagger(tagger) } : parameters,
  );
}

export function readModel(bytes: Uint8Array, file: string): Model {
  const archive = readArchive(PARSER, bytes, file);
  const { lexicon, tagger, ...parserDesign } = archive.manifest;
  return {
    ...parserDesign,
    parameters: readParameters(archive, parserSpecs(parserDesign), file),
    lexicon: { ...lexicon, counts: new Map(lexicon.counts) },
    tagger: tagger && readAnyTagger(tagger, new Uint8Array(archive.part('tagger')), file),
  };
}
