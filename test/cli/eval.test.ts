import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { csvParse, tsvParse } from 'd3-dsv';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { officialLines } from '../../src/cli/eval-official.ts';
import { Study } from '../../src/study/study.ts';
import { arclens, scratchFolder } from '../command.ts';
import { conlluText, hasShared, sharedPath } from '../data.ts';

// Of gold's 8 words, `good` has the relation of "her" wrong, and `bad` the heads of "shells" and both full stops.
const GOLD = conlluText(
  'She/PRON/2/nsubj sells/VERB/0/root her/PRON/4/nmod:poss shells/NOUN/2/obj ./PUNCT/2/punct',
  'Dogs/NOUN/2/nsubj bark/VERB/0/root ./PUNCT/2/punct',
);
const GOOD = GOLD.replace('nmod:poss', 'det');
const BAD = GOLD.replace('2\tobj', '1\tobj').replaceAll('2\tpunct', '1\tpunct').replace('nmod:poss', 'nmod');
const SWEDISH = conlluText('Hon/PRON/2/nsubj sover/VERB/0/root');

const root = scratchFolder();
for (const [path, content] of Object.entries({
  'gold.conllu': GOLD,
  'good.conllu': GOOD,
  'bad.conllu': BAD,
  'zipped.conllu.gz': gzipSync(GOOD),
  'train.conllu': conlluText('she/PRON/2/nsubj sells/VERB/0/root ./PUNCT/2/punct'),
  'tagger.conllu': GOLD.replace(/\t\d\t[a-z:]+\t/g, '\t_\t_\t').replace('NOUN', 'VERB'),
  'tagless.conllu': GOLD.replace(/PRON|VERB|NOUN|PUNCT/g, '_'),
  'half.conllu': GOLD.replaceAll('NOUN', '_'),
  'packed/gold.conllu': GOLD,
  'packed/good.conllu': GOOD,
  'packed/bad.conllu.xz': Buffer.of(0xfd, 0x37, 0x7a, 0x58, 0x5a, 0),
  'upper.conllu': GOLD.replaceAll('root', 'ROOT'),
  'differs.conllu': GOLD.replace('shells', 'shell'),
  'broken.conllu': GOLD.replace('4\tnmod', 'x\tnmod'),
  'empty.conllu': '',
  'gold.tsv': 'a\tDT\ncat\tNN\n\n',
  'hmm.tsv': 'a\tDT\ncat\tVB',
  'ud/en.conllu': GOLD,
  'ud/sv.conllu': SWEDISH,
  'old/1.out': GOOD,
  'old/2.out': SWEDISH,
  'new/en.conllu': BAD,
  'new/sv.conllu': SWEDISH,
  'partial/en.conllu': GOLD,
  // As `zip new.zip en.conllu ../more/sv.conllu` stores them.
  'new.zip': zipSync({ 'en.conllu': Buffer.from(BAD), '../more/sv.conllu': Buffer.from(SWEDISH) }),
  'good.zip': zipSync({ 'good.conllu': Buffer.from(GOOD) }),
  'train.zip': zipSync({ 'train.conllu': Buffer.from(conlluText('she/PRON/2/nsubj sells/VERB/0/root')) }),
  'spoilt/en.conllu': 'Traceback\n',
})) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content);
}

/** `@name` is a path in the scratch folder. */
const run = (line, input) => arclens(['eval', ...line.split(' ').map((word) => word.replace(/^@/, `${root}/`))], input);
const report = (line, input) => JSON.parse(run(`${line} --format json`, input).stdout);
const lines = (line) => run(line).stdout.replace(/ +/g, ' ').split('\n');

test('a file that is tagged in part is scored, with a notice of its first gap', () => {
  const line = GOLD.slice(0, GOLD.indexOf('shells\t')).split('\n').length;
  for (const files of ['@half.conllu @gold.conllu', '@gold.conllu @half.conllu']) {
    const { stdout, stderr } = run(files);
    expect(stdout).toMatch(/^UPOS +75\.00$/m);
    expect(stderr).toContain(`half.conllu:${line}: UPOS is missing from 2 words`);
  }
});

test('an archive that cannot be opened is refused as one, and in a folder is left out with a notice', () => {
  expect(run('@gold.conllu @packed/bad.conllu.xz').stderr).toMatch(/^error: .*xz: this archive cannot be opened/);
  expect(run('@packed')).toMatchObject({ status: 0, stderr: expect.stringContaining('xz: this archive is left out') });
});

describe('scores', () => {
  test('go to standard output, a column for each system', () => {
    const { status, stdout, stderr } = run('@gold.conllu @good.conllu @bad.conllu');
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/^metric +good +bad\n(.*\n)+UAS +100\.00 +62\.50\nLAS +87\.50 +62\.50\n/m);
  });

  test('are counts in the JSON report, by tag and by frequency class unasked', () => {
    const [system] = report('@gold.conllu @bad.conllu --train @train.conllu').systems;
    expect(system).toMatchObject({ name: 'bad', metrics: { LAS: { correct: 5, gold: 8, system: 8 } } });
    expect(system.by.upos).toContainEqual(expect.objectContaining({ category: 'NOUN', words: 2, LAS: 1, HDLAS: 0 }));
    // N + V = 6. Four words were seen once, and ln(2/6) = −1.1; the others never, and ln(1/6) = −1.8.
    expect(system.by.frequency).toMatchObject([{ category: '-2', words: 8, LAS: 5 }]);
  });

  test('in a report open in the dashboard', async () => {
    const file = new File([run('@gold.conllu @good.conllu @bad.conllu --by all --intervals --format json').stdout], '');
    const study = new Study();
    await study.importFiles([{ path: 'report.json', file }]);
    const query = { metric: 'LAS', dimension: 'class', systems: ['bad'] };
    const { categories, series } = await study.source.breakdown(query);
    expect(categories.map(({ name }, at) => `${name} ${series[0].cells[at].value}`)).toEqual([
      'open 75',
      'closed 100',
      'other 0',
    ]);
  });

  test('are the same from standard input and from a .gz', () => {
    const { systems } = report('@gold.conllu - @zipped.conllu.gz', GOOD);
    expect(systems.map(({ name, metrics }) => [name, metrics.LAS.correct])).toEqual([
      ['stdin', 7],
      ['zipped', 7],
    ]);
  });

  test('are absent without heads, and not given without tags', () => {
    const [tagger, tagless] = report('@gold.conllu @tagger.conllu @tagless.conllu').systems;
    expect([tagger.metrics.LAS, tagger.metrics.UPOS.correct, tagless.metrics.UPOS.correct]).toEqual([undefined, 7, 0]);
    expect(lines('@gold.conllu @tagless.conllu')).toContain('UPOS not given');
    expect(lines('@gold.tsv @hmm.tsv --by upos')).toEqual(expect.arrayContaining(['UPOS 50.00', 'NN 1 0.00']));
  });

  test('are one rectangle in CSV, and tables in Markdown and LaTeX', () => {
    const line = '@gold.conllu @good.conllu @bad.conllu --names =1+1,a_b --by upos --metric las --format';
    expect(csvParse(run(`${line} csv`).stdout)).toContainEqual(
      expect.objectContaining({ system: "'=1+1", category: 'PRON', correct: '1', gold: '2', score: '50.00' }),
    );
    expect(lines(`${line} markdown`)).toContain('| PRON | 2 | 50.00 | **100.00** |');
    expect(lines(`${line} latex`)).toContain(' upos & words & =1+1 & a\\_b \\\\');
  });

  test.each([
    ['@bad.conllu --ignore-punctuation', 'LAS 83.33', 'punctuation left out'],
    ['@bad.conllu --subtypes', 'LAS 50.00', 'relation subtypes compared'],
    ['@upper.conllu --ignore-case', 'LAS 100.00', 'case of relations ignored'],
    ['@differs.conllu --matching-only', 'LAS 100.00', 'only the matching sentences are scored (1 of 2)'],
    ['@bad.conllu --where upos=NOUN,VERB', 'LAS 75.00', 'filter: POS tag: NOUN, VERB'],
    ['@bad.conllu --where upos!=PUNCT --where length=1-10', 'LAS 83.33', 'filter: POS tag: not PUNCT; filter: Sent'],
    ['@bad.conllu --search deprel=obj', 'LAS 0.00', 'filter: deprel=obj'],
    ['@bad.conllu --subtypes --format ud', 'LAS F1 Score: 50.00', 'relation subtypes compared'],
  ])('with %s are %s, and say so', (line, score, setting) => {
    expect(lines(`@gold.conllu ${line}`)).toEqual(
      expect.arrayContaining([score, expect.stringContaining(`Settings: ${setting}`)]),
    );
  });

  test('have intervals that follow from resampling two sentences', () => {
    const { scores } = report('@gold.conllu @bad.conllu --baseline @good.conllu --intervals --metric LAS').intervals;
    // Either sentence twice is a quarter of the resamples: 3 of 5 against 4 of 5, or 2 of 3 against 3 of 3.
    const { low, high, difference } = scores.find(({ system }) => system === 'bad');
    const bounds = [low, high, difference.low, difference.high];
    expect(bounds.map((bound) => bound.toFixed(1))).toEqual(['60.0', '66.7', '-33.3', '-20.0']);
  });

  test('come with a notice of tags that are not universal, in which no word steers the terminal', () => {
    const { stdout, stderr } = run('@gold.conllu -', GOLD.replace('VERB', 'verb\u009b'));
    expect(stdout).toMatch(/^UPOS +87\.50$/m);
    expect(stderr).toMatch(/^notice: standard input:2: UPOS has tags .*: "verb\\u009b"\.\n$/);
  });

  test('come with notices on standard error, which name the option that helps', () => {
    const { status, stderr } = run('@gold.conllu @upper.conllu');
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^notice: .*upper\.conllu:2: .*--ignore-case\.\n$/)]);
  });
});

describe('folders', () => {
  test('are paired by their text, and averaged either way', () => {
    const table = ['language words old new', 'en 8 87.50 62.50', 'sv 2 100.00 100.00', 'all 10 93.75 81.25'];
    expect(lines('@ud @old @new')).toEqual(expect.arrayContaining(table));
    expect(lines('@ud @old @new --average micro')).toContain('all 10 90.00 70.00');
  });

  test('of outputs for one gold file give a system for each file', () => {
    expect(lines('@gold.conllu @partial @new/en.conllu')).toContain('metric partial new');
  });

  test.skipIf(!hasShared)('of CoNLL 2017 give the expected counts of all 27 outputs', () => {
    const { systems } = report(sharedPath('data/conll17'));
    const expected = tsvParse(readFileSync(sharedPath('data/conll17/expected-counts.tsv'), 'utf8'));
    expect(systems).toHaveLength(27);
    for (const row of expected) {
      const { metrics } = systems.find(({ name, treebank }) => name === row.system && treebank === row.treebank);
      const { correct, gold, system } = metrics[row.metric];
      expect([correct, gold, system].map(String)).toEqual(expected.columns.slice(3, 6).map((column) => row[column]));
    }
  });
});

describe('the gate', () => {
  test.each([
    ['@gold.conllu @good.conllu --baseline @bad.conllu --max-drop 0', 0, 'The gate passed'],
    ['@gold.conllu @bad.conllu --baseline @good.conllu --max-drop 25', 0, 'The gate passed'],
    ['@gold.conllu @bad.conllu --baseline @good.conllu --max-drop 24.9', 1, 'bad: LAS fell from 87.50 to 62.50, by 25'],
    ['@gold.conllu @good.conllu @bad.conllu --baseline good --max-drop 30 --metric UAS', 1, 'bad: UAS fell from 100'],
    [
      '@gold.conllu @good.conllu --baseline @bad.conllu --max-drop 0 --by upos --max-slice-drop 10 --min-words 2',
      1,
      'good: LAS for upos "PRON" (2 words) fell from 100.00 to 50.00',
    ],
    ['@gold.conllu @good.conllu --baseline @bad.conllu --by class --max-slice-drop 0 --min-words 3', 0, '(1 score '],
    ['@gold.conllu @tagger.conllu --baseline @good.conllu --max-drop 99', 1, 'LAS was 87.50 and is now missing'],
    ['@ud @partial --baseline @old --max-drop 99', 1, 'partial: there is no LAS for sv'],
    ['@ud @new --baseline @old --max-drop 12', 1, 'new: LAS fell from 93.75 to 81.25'],
  ])('for %s exits with %i', (line, code, message) => {
    const { status, stdout, stderr } = run(line);
    expect([status, stderr, stdout]).toEqual([code, expect.stringContaining(message), expect.stringContaining('LAS')]);
  });
});

describe("the UD scorer's layout", () => {
  test('is printed for --format ud, -v and --counts', () => {
    expect(run('@gold.conllu @bad.conllu --format ud --no-enhanced').stdout).toBe(
      'LAS F1 Score: 62.50\nMLAS Score: 83.33\nBLEX Score: 83.33\n',
    );
    const verbose = run('-v @gold.conllu @bad.conllu').stdout.split('\n');
    expect([verbose.length, verbose[4], verbose[11], verbose[16]]).toEqual([
      18,
      'Words      |    100.00 |    100.00 |    100.00 |',
      'LAS        |     62.50 |     62.50 |     62.50 |     62.50',
      'EULAS      |      0.00 |      0.00 |      0.00 |',
    ]);
    expect(run('--counts @gold.conllu @bad.conllu').stdout).toContain(
      'Sentences  |         2 |         2 |         2 |          \nWords      |         8 |         8 |         8 |         8\n',
    );
  });

  test('rounds ties to even, as Python does', () => {
    const las = (correct) => officialLines({ LAS: { correct, gold: 32, system: 32 } }, { enhanced: false })[0];
    expect([1, 3, 5, 7].map((correct) => las(correct).split(': ')[1])).toEqual(['3.12', '9.38', '15.62', '21.88']);
  });

  test.skipIf(!hasShared).each([
    ['gold', 'sys1', 'sys1-expected.results'],
    ['gold', 'sys2', 'sys2-expected.results'],
    ['case-gold', 'case-sys', 'case-expected.results'],
    ['func-gold', 'func-sys', 'func-expected.counts'],
  ])("gives the shared task's own result for %s and %s", (gold, system, result) => {
    const path = (name) => sharedPath('data/formats/scorer-2018', name);
    const layout = result.endsWith('counts') ? '--counts' : '-v';
    const { stdout } = arclens(['eval', layout, '--no-enhanced', path(`${gold}.conllu`), path(`${system}.conllu`)]);
    expect(stdout).toBe(readFileSync(path(result), 'utf8'));
  });
});

test.each([
  ['@gold.conllu @missing.conllu', /missing\.conllu: no such file/],
  ['@gold.conllu @broken.conllu', /broken\.conllu:3: the HEAD "x"/],
  ['@gold.conllu @empty.conllu', /empty\.conllu: there are no sentences/],
  ['@gold.conllu @differs.conllu', /differs\.conllu:4: .*"shells".*"shell".*--matching-only/],
  ['@ud @spoilt', /spoilt\/en\.conllu:1: expected CoNLL-U/],
  ['@gold.conllu', /no output to score/],
  ['- -', /only one file can be standard input/],
  ['@gold.conllu @bad.conllu --by pos', /"pos" is no dimension\. Choose from frequency, count/],
  ['@gold.conllu @bad.conllu --by frequency', /add --train FILE/],
  ['@gold.conllu @bad.conllu --by feat:Case', /no feat:Case\. Choose from upos/],
  ['@gold.conllu @bad.conllu --by genre:newdoc', /no genre:newdoc/],
  ['@gold.conllu @bad.conllu --format xml', /table, json, csv, latex, markdown/],
  ['@gold.conllu @bad.conllu --where upos=noun', /no word has upos "noun"\. Choose from "NOUN"/],
  ['@gold.conllu @tagger.conllu --metric LAS', /do not give LAS\. Choose from Words, UPOS/],
  ['@gold.conllu @bad.conllu -v --format json', /not --format json/],
  ['@gold.conllu @bad.conllu --max-drop 1', /--baseline FILE/],
  ['@gold.conllu @bad.conllu --baseline bad --max-drop 1', /no output to compare/],
  ['@gold.conllu @bad.conllu --baseline @tagger.conllu --max-drop 1', /baseline "tagger" has no LAS/],
  ['@gold.conllu @bad.conllu --baseline @good.conllu --by upos --max-slice-drop 1', /the gate checks nothing/],
  ['@ud @old @new --baseline older', /Choose from old, new/],
])('refuses %s with one message', (line, message) => {
  const { status, stdout, stderr } = run(line);
  const errors = stderr.split('\n').filter((line) => line !== '' && !line.startsWith('notice: '));
  expect([status, stdout, errors]).toEqual([2, '', [expect.stringMatching(message)]]);
});

test('help opens with an example', () => {
  expect(run('--help').stdout).toMatch(/^Examples:\n {2}arclens eval gold\.conllu/);
});

describe('a zip', () => {
  const correct = (line) =>
    report(line).systems.map(({ name, treebank, metrics }) => [name, treebank, metrics.LAS.correct]);

  test('gives the files that were packed from outside its folder too', () => {
    expect(correct('@ud @new.zip --names new')).toEqual([
      ['new', 'en', 5],
      ['new', 'sv', 2],
    ]);
  });

  test('can be the baseline, or the training set', () => {
    expect(correct('@gold.conllu @bad.conllu --baseline @good.zip')).toEqual([
      ['bad', expect.any(String), 5],
      ['good', expect.any(String), 7],
    ]);
    expect(lines('@gold.conllu @good.conllu --train @train.zip --by known')).toContain('known 2 100.00');
  });

  test('does not go with gold on standard input', () => {
    expect(run('- @good.zip', GOLD).stderr).toContain('standard input (-) goes with single files');
  });
});
