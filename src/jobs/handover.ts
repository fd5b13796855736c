// The files in which one job hands its work to another.
import { z } from 'zod';
import { readArchive, writeArchive } from '../base/archive.ts';
import { readAnyTagger, taggerKind, writeAnyTagger } from '../pipeline/model-file.ts';
import type { Tagging } from '../pipeline/tags.ts';
import type { WordVectors } from '../vectors/word-vectors.ts';

const strings = z.array(z.string());
const TAGGING = { name: 'tagging', version: 1, manifest: z.object({ kind: taggerKind, train: strings, dev: strings }) };
const VECTORS = { name: 'vector selection', version: 1, manifest: z.object({ words: strings, size: z.int() }) };

export async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

export function writeTagging({ tagger, train, dev }: Tagging): File {
  const manifest = { kind: tagger.kind, train: train.values, dev: dev.values };
  const parts = { tagger: writeAnyTagger(tagger), train: train.ids, dev: dev.ids };
  return new File([writeArchive(TAGGING, manifest, parts)], 'tagging');
}

export async function readTagging(file: File): Promise<Tagging> {
  const { manifest, part } = readArchive(TAGGING, await bytesOf(file), file.name);
  return {
    tagger: readAnyTagger(manifest.kind, new Uint8Array(part('tagger')), file.name),
    train: { ids: new Int32Array(part('train')), values: manifest.train },
    dev: { ids: new Int32Array(part('dev')), values: manifest.dev },
  };
}

export function writeSelection({ values, ...manifest }: WordVectors): File {
  return new File([writeArchive(VECTORS, manifest, { values })], 'selection');
}

export async function readSelection(file: File): Promise<WordVectors> {
  const { manifest, part } = readArchive(VECTORS, await bytesOf(file), file.name);
  return { ...manifest, values: new Float32Array(part('values')) };
}
