import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { readTagger } from '../../src/hmm/model-file.ts';
import { arclens, BIN, scratchFolder } from '../command.ts';
import { conlluText } from '../data.ts';

const folder = scratchFolder();
const [conllu, tagged, model, unwritten] = ['a.conllu', 'b.tt', 'model', 'unwritten'].map((name) => join(folder, name));

const foreign = join(folder, 'foreign');

const document = (first: string, second: string) =>
  `# text = thedog\n1-2\tthedog\t_\t_\t_\t_\t_\t_\t_\t_\n1\tthe\tthe\t${first}\tA=B\t2\tdet\t2:det\tx y\n` +
  `1.1\tnull\t_\tX\t_\t_\t_\t_\t2:dep\t_\n2\tdog\tdog\t${second}\t_\t0\troot\t0:root\t_\n\n`;

describe('arclens tagger', { timeout: 30_000 }, () => {
  beforeAll(() => {
    writeFileSync(conllu, conlluText('the/DET dog/NOUN'));
    writeFileSync(foreign, 'cat\tNN\n');
    writeFileSync(tagged, '#\tSYM\n1\tNUM\n\n');
    expect(arclens(['tagger', 'train', conllu, tagged, '--out', model])).toMatchObject({ status: 0, stdout: '' });
  }, 30_000);

  test('tags one token a line, having learned from both formats', () => {
    expect(arclens(['tagger', 'tag', model, '-'], '#\n1\n\nthe\tX\ndog').stdout).toBe(
      '#\tSYM\n1\tNUM\n\nthe\tDET\ndog\tNOUN\n\n',
    );
  });

  test('changes only the UPOS column of CoNLL-U', () => {
    expect(arclens(['tagger', 'tag', model, '-'], document('X\ta', '_\tb')).stdout).toBe(document('DET\ta', 'NOUN\tb'));
  });

  test('keeps the orders and the column in the model', () => {
    const out = join(folder, 'xpos');
    const options = ['--column', 'xpos', '--tag-order', '3', '--emission-order', '1'];
    arclens(['tagger', 'train', '-', '--out', out, ...options], document('X\tDT', 'X\tNN'));
    expect(readTagger(readFileSync(out), out).settings).toMatchObject({
      tagOrder: 3,
      emissionOrder: 1,
      column: 'xpos',
    });
    expect(arclens(['tagger', 'tag', out, '-'], document('Y\t_', 'Y\t_')).stdout).toBe(document('Y\tDT', 'Y\tNN'));
  });

  test('takes the short flags of HunPos', () => {
    const [out, table] = ['short', 'table'].map((name) => join(folder, name));
    arclens(['tagger', 'train', conllu, tagged, '--out', out, ...'-t 1 -e 3 -s 4 -f 5'.split(' ')]);
    const { settings } = readTagger(readFileSync(out), out);
    expect(settings).toMatchObject({ tagOrder: 1, emissionOrder: 3, suffixLength: 4, rareFrequency: 5 });
    writeFileSync(table, 'cat\tSYM\tUNHEARD\n');
    expect(arclens(['tagger', 'tag', out, '-t', '-m', table, '-g', '2', '-b', '1000'], 'The\ncat\ndog\n').stdout).toBe(
      'The\tDET\t*L\ncat\tSYM\t*\ndog\tNOUN\tS\n\n',
    );
  });

  test('tells of lines of a morphological table that have no tag', () => {
    const table = join(folder, 'mixed');
    writeFileSync(table, 'cat\tSYM\nfox,NOUN\n\tNOUN\n');
    const { stdout, stderr } = arclens(['tagger', 'tag', model, '-m', table], 'cat\n');
    expect(stdout).toBe('cat\tSYM\n\n');
    expect(stderr).toMatch(/^notice: .*mixed:2: lines without a tag.*\n$/);
  });

  test('learns UPOS with features, and a mapping that tagging reverts', () => {
    const [out, map] = ['feats', 'map'].map((name) => join(folder, name));
    writeFileSync(map, 'NOUN\tN\n');
    arclens(
      ['tagger', 'train', '-', '--out', out, '--column', 'upos+feats', '--map', map],
      document('DET\ta', 'NOUN\tb'),
    );
    expect(readTagger(readFileSync(out), out).tags.values).toEqual(['_', 'DET|A=B', 'N']);
    expect(arclens(['tagger', 'tag', out], document('_\ta', '_\tb').replace('A=B', '_')).stdout).toBe(
      document('DET\ta', 'NOUN\tb'),
    );
  });

  test('answers each sentence before its input ends', async () => {
    const child = spawn(process.execPath, [BIN, 'tagger', 'tag', model]);
    for (const [sentence, answer] of [
      ['the\ndog\n\n', 'the\tDET\ndog\tNOUN\n\n'],
      ['1\n\n', '1\tNUM\n\n'],
    ]) {
      child.stdin.write(sentence);
      expect(String(await once(child.stdout, 'data'))).toBe(answer);
    }
    child.stdin.end();
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  test('tokenises running text', () => {
    expect(arclens(['tagger', 'tag', model, '--text'], 'the dog').stdout).toBe(
      `# sent_id = 1\n# text = the dog\n${conlluText('the/DET dog/NOUN')}`,
    );
  });

  test.each([
    [['train', conllu, '--out', unwritten, '--tag-order', '5'], /from 1 to 4/],
    [['train', conllu, '--out', unwritten, '--column', 'xpos'], /a.conllu: no word has a tag in the XPOS column/],
    [['train', '-', '--out', unwritten], /standard input: no word has a tag/],
    [['train', conllu, '--out', conllu], /would be replaced by the output/],
    [['tag', conllu, tagged], /a.conllu: not an arclens tagger model/],
    [['tag', model, '-m', foreign], /foreign: the model has none of this table's tags: "NN"/],
    [['tag', model, unwritten], /unwritten: no such file/],
    [['tag', '-', '-'], /only one file can be standard input/],
  ])('refuses bad input with one message (%#)', (args, message) => {
    const { status, stdout, stderr } = arclens(['tagger', ...args], 'a\nb\n');
    expect([status, stdout, stderr.trim().split('\n').length, existsSync(unwritten)]).toEqual([2, '', 1, false]);
    expect(stderr).toMatch(message);
  });
});
