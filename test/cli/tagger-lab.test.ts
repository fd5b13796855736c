import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { estimate, readLabResult } from '../../src/study/lab-result.ts';
import { arclens, scratchFolder } from '../command.ts';
import { toyText } from '../toy.ts';

const folder = scratchFolder();
const at = (...names: string[]) => join(folder, ...names);
const [news, tales, raw, map] = ['news.conllu', 'tales.tt', 'raw.txt', 'verbs.tsv'].map((name) => at(name));
const bootstrap = (out: string, ...options: string[]) =>
  arclens(['bootstrap', news, tales, '--raw', raw, '--out', at(out), '--jobs', '1', ...options]);

describe('the tagger lab on the command line', { timeout: 120_000 }, () => {
  beforeAll(() => {
    writeFileSync(news, toyText(30));
    writeFileSync(tales, 'they\tPRON\nmap\tVERB\nit\tPRON\n\n'.repeat(10));
    writeFileSync(raw, 'Astrid found a map. The keeper watched the old ferry.\n'.repeat(5));
    writeFileSync(map, 'wanted\tVERB\tAUX\n');
  });

  test('evaluate compares tagsets, and gives each genre', () => {
    const { status, stdout } = arclens(['tagger', 'evaluate', news, tales, '--map', map, '--jobs', '1']);
    expect(status).toBe(0);
    expect(stdout).toMatch(/original tagset +7 +[\d.]+ ± [\d.]+.*\nverbs tagset +8 /);
    expect(stdout).toMatch(/^tales +[\d.]+ ± /m);
  });

  test('bootstrap holds out a fold by default, and its runs and model serve the other commands', () => {
    const { status, stdout } = bootstrap('one');
    expect(status).toBe(0);
    expect(stdout).toMatch(/source 2.2 \(control\) +held-out/);
    expect(stdout).not.toMatch(/optimistic/);
    const { trials } = readLabResult(readFileSync(at('one', 'result.json'), 'utf8'), 'result');
    const runs = ['gold', 'bootstrap-2.2.2.2'].map((name) => at('one', `held-out.${name}.conllu`));
    const { correct, gold } = JSON.parse(arclens(['eval', ...runs, '--format', 'json']).stdout).systems[0].metrics.UPOS;
    expect(correct).toBeLessThan(gold);
    expect(estimate(trials[1], 'overall')?.mean).toBeCloseTo((100 * correct) / gold, 8);
    expect(arclens(['tagger', 'tag', at('one', 'final.tagger')], 'they\n').stdout).toBe('they\tPRON\n\n');
    expect(arclens(['tagger', 'report', at('one', 'result.json')]).stdout).toBe(stdout);
  });

  test('a grid goes on from what is done, and prints its tables and trees', () => {
    expect(bootstrap('grid', '--grid').stderr.match(/Bootstrap from .* held out: done/g)).toHaveLength(16);
    const { stdout, stderr } = bootstrap('grid', '--grid', '--protocol', 'both');
    expect(stderr).not.toMatch(/held out: done/);
    expect(stdout).toMatch(/Top 10 by accuracy on unknown words, held-out protocol/);
    expect(stdout).toMatch(
      /Regression tree for overall accuracy, paper’s protocol \(optimistic\)\nall +[\d.]+ +n = 256/,
    );
    expect(readFileSync(at('grid', 'paper.settings.csv'), 'utf8').trim().split('\n')).toHaveLength(1 + 16 + 256);
  });

  test('report has the whole grid on Brown built in', () => {
    const { trials, source } = readLabResult(arclens(['tagger', 'report', '--format', 'json']).stdout, 'grid');
    expect([trials.length, source.words]).toEqual([2 * (256 + 16), 1_161_192]);
  });

  test.each([
    [['--grid', '-t', '3'], /cannot be used with/],
    [['--tested-folds', '11'], /from 1 to 10 folds/],
    [['--column', 'xpos', '--grid'], /news.conllu: no word has a tag in the XPOS column/],
    [['--raw', at('absent')], /absent: no such file/],
    [['--map', raw], /raw.txt:1: expected a tag/],
  ])('bad input gives one message (%#)', (options, message) => {
    const { status, stdout, stderr } = bootstrap('bad', ...options);
    expect([status, stdout, stderr.trim().split('\n').length, existsSync(at('bad', 'result.json'))]).toEqual([
      2,
      '',
      1,
      false,
    ]);
    expect(stderr).toMatch(message);
  });
});
