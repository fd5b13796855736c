import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readTypedText, tokenise } from '../../src/corpus/tokenise.ts';
import { writeConllu } from '../../src/corpus/write-conllu.ts';
import { conllu } from '../data.ts';

const split = (line, counts) =>
  tokenise(line, counts && ((form) => counts[form] ?? 0))
    .map(({ form }) => form)
    .join(' ');

it.each([
  ['“Wait,” she said (twice)...', '“ Wait , ” she said ( twice ) ...'],
  ['It costs $3.50 at 12:30, e.g. today.', 'It costs $ 3.50 at 12:30 , e.g. today .'],
  ["The otter's den isn't well-known", "The otter 's den is n't well-known"],
  ['See https://example.org/a?b=1, or ask me@example.org.', 'See https://example.org/a?b=1 , or ask me@example.org .'],
  ['EU:n päätös, t.ex. så', 'EU:n päätös , t.ex. så'],
  ['수달이 조개를 깼다.', '수달이 조개를 깼다 .'],
  ['co\u00adoperate क्\u200dष', 'co\u00adoperate क्\u200dष'],
  ['👩‍🔬🇸🇪!', '👩‍🔬 🇸🇪 !'],
])('splits %s', (line, expected) => {
  expect(split(line)).toBe(expected);
});

it('splits a script without spaces into words', () => {
  expect(split('我们今天学习语言。')).toBe('我们 今天 学习 语言 。');
  expect(split('我喜欢猫。', {})).toBe('我 喜欢 猫 。');
  expect(split('我喜欢猫。', { 我喜欢猫: 1 })).toBe('我喜欢猫 。');
});

it('follows a treebank on abbreviations and clitics', () => {
  expect(split("Mr. Oak saw l'eau. No. It's fine", { 'Mr.': 9, Mr: 1, 'No.': 1, No: 50, "l'": 7 })).toBe(
    "Mr. Oak saw l' eau . No . It's fine",
  );
});

it('ends sentences at stops and line breaks, and records the spacing', () => {
  expect(readTypedText('राम आया। सीता गई।', 'text').sentenceCount).toBe(2);
  const { comments, misc } = readTypedText('"Go!" he said. "Now." Fine\r\n\nThe end', 'text');
  expect(comments.map((comment) => comment.slice(9, -1))).toEqual(['"Go!" he said.', '"Now."', 'Fine', 'The end']);
  expect(Array.from(misc.ids.subarray(0, 4), (id) => misc.values[id] === '_')).toEqual([false, false, false, true]);
});

it('loses no visible character of any text, and gives CoNLL-U that reads back', async () => {
  const visible = (text) => text.replace(/[\s\p{Cc}\p{Cf}]/gu, '');
  await fc.assert(
    fc.asyncProperty(
      fc.string({ unit: fc.oneof(fc.constantFrom(...'a1.\'"# \t\n_'), fc.string({ unit: 'grapheme', maxLength: 1 })) }),
      async (text) => {
        const { form } = await conllu([...writeConllu(readTypedText(text, 'text'))].join(''));
        expect(visible(Array.from(form.ids, (id) => form.values[id]).join(''))).toBe(visible(text));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
