// The files of parser models and of their taggers. docs/parser.md describes them.
import { z } from 'zod';
import { restoreLexicon, storedLexiconSchema, storeLexicon } from '../analysis/stored-lexicon.ts';
import { type Archive, readArchive, writeArchive } from '../base/archive.ts';
import { InputError } from '../base/errors.ts';
import { readTagger, writeTagger } from '../hmm/model-file.ts';
import type { ParameterSpec, Parameters } from '../neural/parameters.ts';
import { parserSpecs } from '../parser/parser.ts';
import { trainingSettingsSchema } from '../study/training-settings.ts';
import type { Model } from './model.ts';
import { taggerSpecs } from './neural-tagger.ts';
import { dequantise, quantise } from './quantise.ts';
import type { AnyTagger } from './tags.ts';
import { ruleSchema } from './tokeniser/multiwords.ts';
import { SLOTS } from './tokeniser/perceptron.ts';
import { DECISIONS } from './tokeniser/tokeniser.ts';

/** For each of a network's values in a file. */
type Bits = 8 | 32;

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
  bits: z.literal([8, 32]),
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
    lexicon: storedLexiconSchema,
    tokeniser: z.object({ hasSpacing: z.boolean(), joinsOverSpaces: z.boolean(), rules: z.array(ruleSchema) }),
    tagger: taggerKind.optional(),
  }),
};

function sizedPart({ part }: Archive<unknown>, name: string, byteLength: number, file: string): ArrayBuffer {
  const bytes = part(name);
  if (bytes.byteLength === byteLength) return bytes;
  throw new InputError(`this model is damaged: its part ${name} has the wrong size`, { file });
}

function readParameters(archive: Archive<{ bits: Bits }>, specs: ParameterSpec[], file: string): Parameters {
  const floats = (name: string, count: number): Float32Array =>
    new Float32Array(sizedPart(archive, name, count * Float32Array.BYTES_PER_ELEMENT, file));
  const readOne = ({ name, rows, columns }: ParameterSpec): Float32Array => {
    if (archive.manifest.bits === 32) return floats(name, rows * columns);
    const levels = new Int8Array(sizedPart(archive, name, rows * columns, file));
    return dequantise({ levels, steps: floats(`${name}.steps`, rows) });
  };
  return Object.fromEntries(specs.map((spec) => [spec.name, readOne(spec)]));
}

function parameterParts(parameters: Parameters, specs: ParameterSpec[], bits: Bits): Record<string, ArrayBufferView> {
  if (bits === 32) return parameters;
  const parts: Record<string, ArrayBufferView> = {};
  for (const { name, rows } of specs) {
    ({ levels: parts[name], steps: parts[`${name}.steps`] } = quantise(parameters[name], rows));
  }
  return parts;
}

export function writeAnyTagger(tagger: AnyTagger, bits: Bits = 32): Uint8Array<ArrayBuffer> {
  if (tagger.kind === 'hmm') return writeTagger(tagger.model);
  const { parameters, ...taggerDesign } = tagger.model;
  const parts = parameterParts(parameters, taggerSpecs(taggerDesign), bits);
  return writeArchive(NEURAL_TAGGER, { ...taggerDesign, bits }, parts);
}

export function readAnyTagger(kind: AnyTagger['kind'], bytes: Uint8Array, file: string): AnyTagger {
  if (kind === 'hmm') return { kind, model: readTagger(bytes, file) };
  const archive = readArchive(NEURAL_TAGGER, bytes, file);
  const { settings, vocabulary } = archive.manifest;
  const parameters = readParameters(archive, taggerSpecs(archive.manifest), file);
  return { kind, model: { settings, vocabulary, parameters } };
}

export function writeModel(model: Model, bits: Bits = 32): Uint8Array<ArrayBuffer> {
  const { settings, vocabulary, relations, tagger } = model;
  const { weights, ...tokeniser } = model.tokeniser;
  const lexicon = storeLexicon(model.lexicon);
  const parts = { ...parameterParts(model.parameters, parserSpecs(model), bits) };
  for (const decision of DECISIONS) parts[`tokeniser.${decision}`] = weights[decision];
  if (tagger) parts.tagger = writeAnyTagger(tagger, bits);
  const manifest = { settings, vocabulary, bits, relations, lexicon, tokeniser, tagger: tagger?.kind };
  return writeArchive(PARSER, manifest, parts);
}

export function readModel(bytes: Uint8Array, file: string): Model {
  const archive = readArchive(PARSER, bytes, file);
  const { settings, vocabulary, relations, lexicon, tokeniser, tagger } = archive.manifest;
  const [tokens, sentences, multiwords] = DECISIONS.map(
    (decision) => new Int8Array(sizedPart(archive, `tokeniser.${decision}`, SLOTS, file)),
  );
  return {
    settings,
    vocabulary,
    relations,
    parameters: readParameters(archive, parserSpecs(archive.manifest), file),
    lexicon: restoreLexicon(lexicon),
    tokeniser: { ...tokeniser, weights: { tokens, sentences, multiwords } },
    tagger: tagger && readAnyTagger(tagger, new Uint8Array(archive.part('tagger')), file),
  };
}
