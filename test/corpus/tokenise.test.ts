import { expect, it } from 'vitest';
import { tokenise } from '../../src/corpus/tokenise.ts';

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
