// A longer run of damage.test.ts, on real files too: npx tsx test/readers/fuzz.ts [SECONDS] [SEED] [READER]

import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import type { Input } from '../../src/base/input.ts';
import { hasShared, sharedPath } from '../data.ts';
import { edits, readDamaged } from './damage.ts';
import { dropped, READERS, type Reader } from './readers.ts';

const [seconds = '60', seed = '1', only = ''] = process.argv.slice(2);
const SLOW_SECONDS = 2;
const OPENING_BYTES = 6000;

/** The first sentences or vectors of each real file, for the readers of its kind. */
function realFiles(folder: string, pattern: RegExp): Uint8Array[] {
  const names = hasShared ? readdirSync(sharedPath(folder), { recursive: true, encoding: 'utf8' }) : [];
  return names
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(sharedPath(folder, name)).subarray(0, OPENING_BYTES))
    .map((bytes) => bytes.subarray(0, bytes.lastIndexOf('\n\n') + 1 || undefined));
}

const vectors = [...realFiles('data/vectors/formats', /\./), ...realFiles('cases', /\.(vec|txt)$/)];
const conllu = [...realFiles('data/formats', /\.(conll\w*|cupt)$/), ...realFiles('cases', /\.conllu$/)];
const tagged = realFiles('data/formats', /\.(tt|txt)$/);

function samplesFor({ format, name }: Reader): Uint8Array[] {
  if (format === 'vectors' || name.endsWith('.bin')) return vectors;
  return format === 'conllu' ? conllu : format === 'tagged' ? tagged : [];
}

const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
const readers = Object.entries(READERS).filter(([title]) => new RegExp(only).test(title));
const findings = new Map<string, number>();
let total = 0;
for (const [title, reader] of readers) {
  const samples = samplesFor(reader);
  const end = cpuSeconds() + Number(seconds) / readers.length;
  let [cases, accepted] = [0, 0];
  for (; cpuSeconds() < end; cases++) {
    const [list] = fc.sample(edits, { seed: 1e6 * Number(seed) + cases, numRuns: 1 });
    // Few edits at other levels get past the first check of a zip or of JSON.
    if (cases % 4 === 0) list.splice(0, list.length, { ...list[0], level: 'structure' });
    const sample = samples[(cases >> 1) % samples.length];
    const read = title.endsWith('dropped') ? (input: Input) => dropped(input, sample) : reader.read;
    const start = cpuSeconds();
    let finding: string | undefined;
    try {
      accepted += Number(await readDamaged(cases % 2 && sample ? { ...reader, sample, read } : reader, list));
    } catch (error) {
      finding = String((error as Error).stack)
        .split('\n', 4)
        .join('\n');
    }
    if (cpuSeconds() - start > SLOW_SECONDS) finding ??= `${title} is slow`;
    if (finding === undefined) continue;
    const kind = finding.replace(/^.*\n/, '');
    if (!findings.has(kind)) console.log(`${title}, case ${cases}: ${finding}`);
    findings.set(kind, (findings.get(kind) ?? 0) + 1);
  }
  console.log(`${title}: ${cases} cases, ${accepted} read`);
  total += cases;
}
console.log(`${total} cases, ${findings.size} findings`);
process.exitCode = findings.size > 0 ? 1 : 0;
