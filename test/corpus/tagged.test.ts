import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readConlluOrTagged } from '../../src/corpus/read-conllu-or-tagged.ts';
import { writeTagged } from '../../src/corpus/write-tagged.ts';
import { conlluText, hasShared, sharedPath } from '../data.ts';

const read = (text: string | Uint8Array) => readConlluOrTagged(new File([text], 'a.tt'));

async function rewrite(text: string) {
  const { format, treebank } = await read(text);
  expect(format).toBe('tagged');
  return new TextDecoder().decode(writeTagged(treebank, treebank.upos));
}

const CLEAN = '#\tSYM\n1\tNUM\n\n%%\tX\nså\tADV\n\n';

test.each([
  CLEAN,
  '%% a comment\n# sent_id = 1\nt ex\tADV\tlemma\t\tmore\n\u3000\tSPACE\n\n%% the end\n',
  CLEAN.repeat(9000),
  '',
])('a well-formed file is written as it was read (%#)', async (text) => {
  expect(await rewrite(text)).toBe(text);
});

test.each([
  ['CRLF and a byte order mark', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['a byte order mark at a seam', CLEAN.replace('%%', '\uFEFF%%')],
  ['no final line break', CLEAN.trimEnd()],
  ['more blank lines, some with tabs', `\n${CLEAN.replaceAll('\n\n', '\n\t \n\n')}`],
  ['the last tab of HunPos', CLEAN.replace(/.+/g, '$&\t')],
  ['runs of tabs', CLEAN.replaceAll('\t', '\t\t\t')],
  ['padding', CLEAN.replaceAll('\t', ' \t ').replaceAll('\n', ' \t\n')],
  ['spaces for tabs', CLEAN.replace('%%', '%').replaceAll('\t', '  '), CLEAN.replace('%%', '%')],
  ['a title of two words', `Brown corpus\n${CLEAN}`],
  ['column names', `word\ttag\n${CLEAN}`],
])('%s changes nothing', async (_, text, expected = CLEAN) => {
  expect(await rewrite(text)).toBe(expected);
});

test('forms may come without tags, and # and 1 are forms', async () => {
  expect(await rewrite('#\n1\n2\nNew York\n\n#tag\nb\tX\n')).toBe('#\t_\n1\t_\n2\t_\nNew York\t_\n\n#tag\t_\nb\tX\n\n');
});

test.each(['', '# a\n'.repeat(40_000), 'A title\n'])('CoNLL-U is told from its content (%#)', async (above) => {
  const { format, treebank } = await read(above + conlluText('#/SYM 1/NUM'));
  expect([format, treebank.form.values]).toEqual(['conllu', ['#', '1']]);
});

test.each([
  ['a\nThis is a whole sentence.\n', /a.tt:2: .*Split the text into tokens/],
  ['a\tX\n\tY\n', /a.tt:2: the form is empty/],
  ['1\ta\ta\tX\n2\tb\tb\tX\n3\tc\tc\tX\n', /a.tt:1: expected 10 tab-separated columns/],
  ['a;X\nb;Y\nc;Z\n', /looks like CSV/],
  ['"a"\t"X"\n'.repeat(3), /looks like CSV/],
  [Uint8Array.of(97, 10, 0xe5, 10), /a.tt:2: .*UTF-8/],
])('a file that would be misread is refused (%#)', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test.skipIf(!hasShared)('a real TnT file is written as it was read', async () => {
  const text = readFileSync(sharedPath('data/formats/tnt-two-column.sv.tt'), 'utf8');
  expect((await rewrite(text)).trimEnd()).toBe(text.trimEnd());
});
