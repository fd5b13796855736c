import { describe, expect, it } from 'vitest';
import { align, TextDiffers } from '../../src/scoring/align.ts';
import { runNotices } from '../../src/scoring/notices.ts';
import { UNALIGNED } from '../../src/scoring/run.ts';
import { gives, scoreRun } from '../../src/scoring/score.ts';
import { conllu, conlluText, hasShared, sharedTreebank } from '../data.ts';

const triple = ({ correct, gold, system }) => [correct, gold, system];
const score = async (gold, system, options) =>
  scoreRun(await conllu(gold, 'gold'), await conllu(system, 'sys'), options);
const range = (ids, form) => `${ids}\t${form}\t_\t_\t_\t_\t_\t_\t_\t_\n`;

describe.skipIf(!hasShared)('awkward outputs', () => {
  const scoreCase = async (name, options) => {
    const gold = await sharedTreebank('cases', name.startsWith('mwt') ? 'mwt.gold.conllu' : 'base.gold.conllu');
    return scoreRun(gold, await sharedTreebank('cases', `${name}.sys.conllu`), options);
  };

  it.each([
    ['two-roots', 7, 6, /sentence "\w" has more than one root \(\d "\w+", \d "\w+"\).*official scorer would refuse/],
    ['cycle', 7, 5, /sentence "\w" has a cycle \(\d "\w+", \d "\w+"\)/],
    ['no-final-blank', 8, 8, /no blank line/],
  ])('%s is scored, with a notice', async (name, las, hdlas, notice) => {
    const run = await scoreCase(name);
    expect([triple(run.counts.LAS), run.counts.HDLAS.correct]).toEqual([[las, 8, 8], hdlas]);
    expect(runNotices(run).map(({ message }) => message)).toEqual([expect.stringMatching(notice)]);
  });

  it('passes over a stray blank line', async () => {
    expect(triple((await scoreCase('double-blank')).counts.LAS)).toEqual([8, 8, 8]);
  });

  it('refuses a changed word, and scores the matching sentences if asked', async () => {
    const error = await scoreCase('text-differs').catch((thrown) => thrown);
    expect(error).toBeInstanceOf(TextDiffers);
    expect(error.message).toMatch(/^text-differs.sys.conllu:5: .*sentence "a".*"shells" \(line 5\).*"shell"\..*1 of 2/);
    const run = await scoreCase('text-differs', { matchingOnly: true });
    expect(triple(run.counts.LAS)).toEqual([3, 3, 3]);
    expect(runNotices(run)[0].message).toContain('1 of 2');
  });

  it('leaves the words of an unsplit contraction unaligned', async () => {
    const run = await scoreCase('mwt-unsplit');
    expect(triple(run.counts.LAS)).toEqual([3, 5, 4]);
    expect([...run.systemOf]).toEqual([0, 1, UNALIGNED, UNALIGNED, 3]);
  });

  it('aligns word by word when a range line was dropped', async () => {
    const run = await scoreCase('mwt-line-dropped');
    expect(triple(run.counts.LAS)).toEqual([5, 5, 5]);
    expect(runNotices(run)[0].message).toContain('word by word');
  });

  it('refuses a word that is only a space', async () => {
    await expect(scoreCase('whitespace-token')).rejects.toThrow(/sys.conllu:10: this word is only white space/);
  });

  it('gives a tagger no attachment scores', async () => {
    const run = await scoreCase('tagger-only');
    expect(triple(run.counts.UPOS)).toEqual([7, 8, 8]);
    expect([run.counts.UAS, run.counts.LAS, run.counts.HDLAS]).toEqual([undefined, undefined, undefined]);
    expect(runNotices(run)).toEqual([]);
  });

  it('counts ROOT as wrong until case is ignored', async () => {
    const run = await scoreCase('upper-root');
    expect(run.counts.LAS.correct).toBe(6);
    expect(runNotices(run)).toMatchObject([{ remedy: 'ignoreCase', message: expect.stringContaining('"ROOT" never') }]);
    expect((await scoreCase('upper-root', { ignoreCase: true })).counts.LAS.correct).toBe(8);
    expect(runNotices(run, { ignoreCase: true })).toEqual([]);
  });
});

describe('scoring', () => {
  it('aligns composed with decomposed accents, lemmas too', async () => {
    const text = '1\tété\tété\tNOUN\t_\t_\t0\troot\t_\t_\n2\t한국\t한국\tNOUN\t_\t_\t1\tnmod\t_\t_\n\n';
    const run = await score(text.normalize('NFC'), text.normalize('NFD'));
    expect(triple(run.counts.BLEX)).toEqual([2, 2, 2]);
    expect(runNotices(run)[0].message).toContain('decomposed');
  });

  it('keeps the official counts of an empty column, but does not give them', async () => {
    const run = await score(conlluText('a/X/0/root'), conlluText('a/_/0/root'));
    expect(triple(run.counts.UPOS)).toEqual([0, 1, 1]);
    expect(['UPOS', 'MLAS', 'XPOS', 'LAS'].map((metric) => gives(run, metric))).toEqual([false, false, false, true]);
  });

  it('compares subtypes and leaves out punctuation when switched', async () => {
    const gold = conlluText('my/PRON/2/nmod:poss cat/NOUN/0/root !/PUNCT/2/punct');
    const system = conlluText('my/PRON/2/nmod cat/NOUN/0/root !/SYM/1/dep');
    expect(triple((await score(gold, system)).counts.HDLAS)).toEqual([0, 3, 3]);
    expect(triple((await score(gold, system, { subtypes: true })).counts.LAS)).toEqual([1, 3, 3]);
    const { counts } = await score(gold, system, { ignorePunctuation: true });
    expect([counts.HDLAS, counts.CLAS, counts.UPOS].map(triple)).toEqual(Array(3).fill([2, 2, 2]));
  });

  it('does not judge the attachment of a word that gold leaves without a head', async () => {
    const run = await score(conlluText('a/X/0/root b/X'), conlluText('a/X/0/root b/X/1/obj'));
    expect([run.counts.HDLAS, run.counts.UPOS].map(triple)).toEqual([
      [1, 1, 1],
      [2, 2, 2],
    ]);
  });

  it('finds the matching sentences around dropped, added and joined ones', async () => {
    const gold = await conllu(conlluText('a b', 'c', 'd', 'e f', 'g', 'h'));
    const system = await conllu(conlluText('a b c', 'e f', 'x', 'y', 'g'));
    const { matching, systemOf } = align(gold, system, true);
    expect([...matching]).toEqual([0, 1, 3, 4]);
    expect([...systemOf]).toEqual([0, 1, 2, UNALIGNED, 3, 4, 7, UNALIGNED]);
  });

  it.each([
    [['a', 'b'], ['a'], /sys:1: .*sentence "2", gold has "b" \(line 3\) where this file ends/],
    [['a'], ['a', 'b'], /sys:3: .*gold has ended where this file has "b"/],
    [['a'], ['z'], /is it the right gold file/],
    [['a'], [], /sys: there are no sentences/],
  ])('says where %j and %j part ways', async (gold, system, message) => {
    await expect(score(conlluText(...gold), conlluText(...system))).rejects.toThrow(message);
  });

  it('aligns a very large multiword span, or refuses it by line', async () => {
    const span = (forms) => range(`1-${forms.length}`, 'x') + conlluText(forms.join(' '));
    const forms = Array.from({ length: 30_000 }, (_, at) => `w${at}`);
    expect((await score(span(forms), span(forms))).counts.Words.correct).toBe(30_000);
    expect((await score(span(forms.slice(0, 3000)), span(forms.slice(1, 3000)))).counts.Words.correct).toBe(2999);
    await expect(score(span(forms), span(forms.toReversed()))).rejects.toThrow(/^sys:2: .*too many to align/);
  });
});
