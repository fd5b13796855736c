import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse, csvParseRows } from 'd3-dsv';
import { expect, test } from 'vitest';
import { tableToCsv } from '../../../src/analysis/export/csv.ts';
import { escapeLatex, tableToLatex } from '../../../src/analysis/export/latex.ts';
import { tableToMarkdown } from '../../../src/analysis/export/markdown.ts';
import { tableToText } from '../../../src/analysis/export/terminal.ts';
import { scratchFolder } from '../../command.ts';

const scores = {
  title: 'LAS',
  columns: [{ title: 'system' }, { title: 'LAS', digits: 1 }, { title: 'change', digits: 1, signed: true }],
  rows: [
    ['中文', { value: 82.46, bold: true, interval: [81, 83.5] }, 1.25],
    ['−EXT', 9, -2],
    ['tagger', null, -0.01],
  ],
  settings: ['no punctuation', 'seed 1'],
};
const wordTable = (words) => ({
  title: 'words',
  columns: [{ title: 'word' }, { title: 'count' }],
  rows: words.map((word) => [word, -1]),
  settings: [],
});

test('CSV has plain numbers, bounds in columns of their own, and the settings', () => {
  expect(csvParseRows(tableToCsv(scores))).toEqual([
    ['system', 'LAS', 'LAS low', 'LAS high', 'change', 'settings'],
    ['中文', '82.5', '81.0', '83.5', '1.3', 'no punctuation; seed 1'],
    ['−EXT', '9.0', '', '', '-2.0', 'no punctuation; seed 1'],
    ['tagger', '', '', '', '0.0', 'no punctuation; seed 1'],
  ]);
});

test('CSV keeps formulas from running, and changes no other word', () => {
  const formulas = ['=1+1', '+CHAR', '-1+1', '@SUM(A1)', ' =1', '\tx'];
  const others = ['-13', 'a,b', '"', 'a\nb', "'s", '<script>'];
  const rows = csvParse(tableToCsv(wordTable([...formulas, ...others])));
  expect(rows.map(({ word }) => word)).toEqual([...formulas.map((word) => `'${word}`), ...others]);
  expect(new Set(rows.map(({ count }) => count))).toEqual(new Set(['-1']));
});

test('Markdown aligns figures, marks the best and states the settings', () => {
  expect(tableToMarkdown(scores).split('\n')).toEqual([
    '**LAS**',
    '',
    '| system | LAS | change |',
    '| :--- | ---: | ---: |',
    '| 中文 | **82.5 \\[81.0, 83.5\\]** | +1.3 |',
    '| −EXT | 9.0 | −2.0 |',
    '| tagger | not given | 0.0 |',
    '',
    'Settings: no punctuation; seed 1',
    '',
  ]);
});

test.each([
  ['a|b', 'a\\|b'],
  ['\\|', '\\\\\\|'],
  ['<script>', '&lt;script&gt;'],
  ['&amp;', '&amp;amp;'],
  ['*a*_b_', '\\*a\\*\\_b\\_'],
  ['![a](b)', '!\\[a\\](b)'],
  ['a\nb', 'a b'],
])('Markdown keeps %j as text', (word, escaped) => {
  expect(tableToMarkdown(wordTable([word]))).toContain(`\n| ${escaped} | −1 |\n`);
});

test('terminal text lines up wide characters', () => {
  expect(tableToText(scores).split('\n')).toEqual([
    'LAS',
    'system                LAS  change',
    '------  -----------------  ------',
    '中文    82.5 [81.0, 83.5]    +1.3',
    '−EXT                  9.0    −2.0',
    'tagger          not given     0.0',
    'Settings: no punctuation; seed 1',
    '',
  ]);
});

test('terminal text spells out control characters', () => {
  expect(tableToText(wordTable(['\u001b[2J\u009b\u202e\r']))).toContain('\\u001b[2J\\u009b\\u202e\\u000d  ');
});

test('LaTeX commands in a word are not run', () => {
  expect(escapeLatex('\\input{a_b}%')).toBe('\\textbackslash{}input\\{a\\_b\\}\\%');
});

const isInstalled = (program) => spawnSync(program, ['-v']).error === undefined;

for (const engine of ['pdflatex', 'xelatex']) {
  test.skipIf(!isInstalled(engine) || !isInstalled('pdftotext'))(`${engine} sets awkward words as they stand`, () => {
    const words = ['[a]', '*', '(b)', '50%', 'a_b', '&', '\\', '#1', '$', '{', '~^', '<s>', '|', 'a--b', ',,', '−EXT'];
    const table = { ...wordTable(words), title: '100% a_b', settings: ['≥ 30 & more'] };
    const cwd = scratchFolder();
    const fonts = engine === 'pdflatex' ? '\\usepackage[T1]{fontenc}\\usepackage{lmodern}' : '';
    const body = tableToLatex(table) + tableToLatex({ ...scores, rows: [['a', ...scores.rows[0].slice(1)]] });
    const preamble = `\\documentclass{article}\\usepackage{booktabs}${fonts}`;
    writeFileSync(join(cwd, 't.tex'), `${preamble}\\begin{document}\n${body}\\end{document}`);
    execFileSync(engine, ['-interaction=batchmode', '-halt-on-error', 't.tex'], { cwd });
    const text = execFileSync('pdftotext', ['-raw', 't.pdf', '-'], { cwd, encoding: 'utf8' });
    for (const line of [...words.map((word) => `${word} −1`), 'a 82.5 [81.0, 83.5] +1.3']) {
      expect(text.split('\n')).toContain(line);
    }
    expect(text).toContain('100% a_b (≥ 30 & more)');
  });
}

test.skipIf(!isInstalled('pdflatex'))('a table of many treebanks stays within the page', () => {
  const columns = Array.from({ length: 12 }, (_, at) => ({ title: `treebank_${at}` }));
  const body = tableToLatex({ title: 'LAS', columns, rows: [columns.map(() => 80)], settings: [] });
  const cwd = scratchFolder();
  const packages = /^% Needs (.*)/.exec(body)[1];
  writeFileSync(join(cwd, 't.tex'), `\\documentclass{article}${packages}\\begin{document}\n${body}\\end{document}`);
  const log = execFileSync('pdflatex', ['-interaction=nonstopmode', 't.tex'], { cwd, encoding: 'utf8' });
  expect(log).not.toContain('Overfull');
});
