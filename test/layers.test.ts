import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { expect, it } from 'vitest';

const SOURCE = resolve(import.meta.dirname, '../src');

/** All the source files that loading these would load. The linter cannot tell a type import from another. */
function reachedFrom(files) {
  const reached = new Set(files);
  for (const file of reached) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(
      /^(?:import|export) (?!type )[^;]*?'(\.[^']+\.tsx?)';/gm,
    )) {
      if (existsSync(resolve(dirname(file), path))) reached.add(resolve(dirname(file), path));
    }
  }
  return new Set([...reached].map((file) => relative(SOURCE, file).split(/[\\/]/)[0]));
}

it('the page and its analysis worker take only types from the tagger, the parser and TensorFlow.js', () => {
  const page = readdirSync(join(SOURCE, 'ui'), { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const folders = reachedFrom([
    ...page.map((name) => join(SOURCE, 'ui', name)),
    join(SOURCE, '../workers/analysis.ts'),
  ]);
  expect([...folders].sort()).toEqual(['..', 'analysis', 'base', 'corpus', 'jobs', 'scoring', 'study', 'ui']);
});
