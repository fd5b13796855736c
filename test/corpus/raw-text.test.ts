import { expect, it } from 'vitest';
import { readRawText } from '../../src/corpus/raw-text.ts';
import { splitSentences, tokenise } from '../../src/corpus/tokenise.ts';
import { commentValue } from '../../src/corpus/treebank.ts';
import { writeConllu } from '../../src/corpus/write-conllu.ts';

const read = (text) => readRawText(text, 'text', (passage) => splitSentences(tokenise(passage)));
const sentencesOf = (text) => {
  const treebank = read(text);
  return treebank.comments.map((_, sentence) => commentValue(treebank, sentence, 'text'));
};

const PARAGRAPH = [
  'The otter left the river at dusk and crossed the meadow without a sound.',
  'It had been a dry summer, and the pools where it used to hunt had shrunk to puddles of warm mud.',
  'Nobody in the village had seen one so far from the water since the old mill was pulled down.',
];

it('ends sentences at stops and line breaks, and records the spacing', () => {
  expect(read('राम आया। सीता गई।').sentenceCount).toBe(2);
  const text = '"Go!" he said. "Now." Fine\r\n\nThe end';
  expect(sentencesOf(text)).toEqual(['"Go!" he said.', '"Now."', 'Fine', 'The end']);
  const { misc } = read(text);
  expect(Array.from(misc.ids.subarray(0, 4), (id) => misc.values[id] === '_')).toEqual([false, false, false, true]);
});

it.each([50, 72, 80])('reads a paragraph wrapped at %i characters as if it were one line', (width) => {
  const wrapped = PARAGRAPH.join(' ').replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\r\n');
  expect(sentencesOf(`A title\r\n\r\n${wrapped}`)).toEqual(['A title', ...PARAGRAPH]);
});

it('joins the ragged lines of print, and the words that are broken over them', () => {
  const lines = [
    'The otter left the river at dusk and crossed a well-',
    'known meadow without a sound, as it had been a con\u00ad',
    'siderably dry summer, and',
    'the pools where it used to hunt had shrunk to mud.',
  ];
  expect(sentencesOf(lines.join('\n'))).toEqual([`${lines[0]}${lines[1]}${lines[2]} ${lines[3]}`]);
});

it('keeps the items of a wrapped list apart, but not a dash that opens a line by chance', () => {
  const sentences = [
    'The otter left the river at dusk and crossed the meadow\n- without a sound - for it had these things to find, in\nthis order, before the sun came up over the old mill:',
    '- a pool that had not yet shrunk to a puddle of warm mud\n  in the course of a summer that had been long and dry',
    '- a fish that had not yet been taken by the grey heron',
    '- a bed',
  ];
  expect(sentencesOf(sentences.join('\n'))).toEqual(sentences.map((each) => each.replace(/\n */g, ' ')));
});

it('keeps a sentence a line apart, with full stops or without', () => {
  expect(sentencesOf(PARAGRAPH.join('\n'))).toEqual(PARAGRAPH);
  const bare = PARAGRAPH.map((sentence) => sentence.slice(0, -1));
  expect(sentencesOf(bare.join('\n'))).toEqual(bare);
});

it('reads odd spaces and invisible marks as the clean text', () => {
  const write = (text) => [...writeConllu(read(text))].join('');
  expect(write('\ufeff The\u00a0otter\t\u200eswam.\u200f  ')).toBe(write('The otter swam.'));
});

it('refuses an endless word by its line, but not a long line that has stops', () => {
  expect(() => read(`Well.\n${'ж'.repeat(200_000)}`)).toThrow('text:2: this has over 100,000 characters with no space');
  expect(read(`${'ж'.repeat(60_000)}。`.repeat(2)).wordCount).toBe(4);
});
