import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { treesToTikz } from '../../../src/analysis/trees/tikz.ts';
import { scratchFolder } from '../../command.ts';
import { hasShared } from '../../data.ts';
import { caseTrees, writtenTrees } from './examples.ts';

const edgesOf = (tex) =>
  [...tex.matchAll(/\\dep(?:edge|root)\[(.*?)(?:, )?edge (?:height|unit).*?\](.*)/g)].map(([, style, arc]) =>
    `${arc} ${style}`.trim(),
  );

it('writes gold above and the system below, with its errors styled', async () => {
  const gold = 'Otters/NOUN/2/nsubj crack/VERB/0/root shells/NOUN/2/obj';
  const sentence = await writtenTrees(gold, [['Otters/NOUN/2/obj crack/VERB/0/root shells/NOUN/1/obj']]);
  const tex = treesToTikz(sentence, ['punctuation left out', 'a\n\\input{b}']);
  expect(edgesOf(tex)).toEqual([
    ...['{2}{1}{nsubj}', '{2}{root}', '{2}{3}{obj}'],
    ...['{2}{1}{obj} edge below, wrong label', '{2}{root} edge below', '{1}{3}{obj} edge below, wrong head'],
  ]);
  expect(tex).toContain('\n% punctuation left out\n% a \\input{b}\n');
});

it.skipIf(!hasShared)('puts word 1 of a right-to-left sentence in the last column, in a font that has it', async () => {
  const tex = treesToTikz(await caseTrees('rtl'), []);
  expect(tex).toMatch(/\{\.\} .*\{USB\} .*\{\{\\fontHebrew דנה\}\} \\\\/);
  expect(edgesOf(tex)[0]).toBe('{5}{6}{nsubj}');
  expect(tex).toContain('Compile with xelatex');
});

it.skipIf(!hasShared)('gives a system with other words a picture of its own', async () => {
  const pictures = treesToTikz(await caseTrees('mwt.gold', 'mwt-unsplit.sys'), []).split('\\begin{dependency}');
  expect(pictures.slice(1).map((picture) => edgesOf(picture).length)).toEqual([5, 4]);
  expect(pictures[2]).toContain('\\fbox{du}');
});

const hasTex = spawnSync('kpsewhich', ['tikz-dependency.sty']).status === 0 && !spawnSync('pdftotext', ['-v']).error;

it.skipIf(!hasTex)('compiles, and sets awkward words as they stand', { timeout: 60_000 }, async () => {
  const words = ['50%', 'a_b', '&', '\\', '<script>', '=1+1', '|', '[x]', '#', '}'];
  const gold = words.map((word, at) => `${word}/${word}/${at}/${word}`).join(' ');
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 't.tex'), treesToTikz(await writtenTrees(gold, []), []));
  execFileSync('pdflatex', ['-interaction=batchmode', '-halt-on-error', 't.tex'], { cwd });
  const set = execFileSync('pdftotext', ['t.pdf', '-'], { cwd, encoding: 'utf8' }).split(/\s+/);
  // Once each as form, tag and relation.
  expect(words.map((word) => set.filter((text) => text === word).length)).toEqual(words.map(() => 3));
});
