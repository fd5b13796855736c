import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { estimate, formatEstimate, readLabResult } from '../../src/study/lab-result.ts';

/** `arclens bootstrap sv-suc-tagset/*.tt --raw sv-sfs-statutes.txt.gz --protocol both`. It must open for ever. */
const STORED = readFileSync(new URL('version-1.result.json', import.meta.url), 'utf8');

test('a version 1 result opens', () => {
  const { trials } = readLabResult(STORED, 'result.json');
  const overall = trials.map((trial) => formatEstimate(estimate(trial, 'overall')));
  expect(overall).toEqual(['95.34', '91.03', '95.01', '99.53 ± 0.09', '92.59 ± 0.34', '99.10 ± 0.08']);
});

test.each([
  [STORED.slice(0, 500), /damaged/],
  [STORED.replace('"pud-news",', ''), /damaged/],
  [STORED.replace('"version":1', '"version":2'), /newer arclens/],
])('a result that would be misread is refused (%#)', (text, message) => {
  expect(() => readLabResult(text, 'result.json')).toThrow(message);
});
