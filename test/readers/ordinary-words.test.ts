import { expect, test } from 'vitest';
import { parseReport } from '../../src/analysis/report.ts';
import { ReportSource } from '../../src/analysis/report-source.ts';
import { conlluText } from '../data.ts';
import { studyOf } from '../study/files.ts';

/** Every answer about a study in which `name` is a form, lemma, tag, feature, relation, system and treebank. */
async function answersAbout(name: string) {
  const sentence = (first: string) => `${name}/${first} b/${name}/0/root c/X/2/${name}`;
  const text = (first: string) =>
    conlluText(sentence(first), sentence(first)).replace(
      /^(\d\t\S+)\t_(\t\S+)\t_\t_/gm,
      `$1\t${name}$2\t${name}\tF=${name}|${name}=v`,
    );
  const gold = text(`${name}/2/${name}`);
  const { study } = await studyOf({
    'train.conllu': gold,
    'gold.conllu': gold,
    'a.conllu': text('X/3/dep'),
    'b.conllu': gold,
  });
  await study.editFile('gold.conllu', { treebank: name });
  await study.editFile('a.conllu', { system: name });
  const { source } = study;
  const { dimensions } = await source.contents();
  const query = { metric: 'LAS', system: name, baseline: name, resamples: 100 } as const;
  const saved = new ReportSource(parseReport(JSON.stringify(await source.report({})), 'report.json'));
  const answers = [
    ...dimensions.flatMap((dimension) => [source, saved].map((each) => each.breakdown({ ...query, dimension }))),
    ...(['deprel', 'upos', 'xpos'] as const).map((column) => source.confusion({ ...query, column })),
    ...(['pairwise', 'oracle', 'patterns', 'slices', 'causes', 'suspects'] as const).map((ask) => source[ask](query)),
    source.sentences({
      ...query,
      filters: [{ kind: 'search', query: `${name} lemma=${name} F=${name}`, system: name }],
    }),
    source.trees({ treebank: name, sentence: 0 }),
  ];
  // Lists are sorted by name, so their order may differ.
  const leaves = JSON.stringify(await Promise.all(answers))
    .replaceAll(name, 'NAME')
    .split(/[,[\]{}]/);
  return leaves.sort();
}

test.each(['__proto__', 'constructor', 'valueOf', 'hasOwnProperty'])('%s is a name like any other', async (name) => {
  const expected = await answersAbout('q'.repeat(name.length));
  expect(expected).toContain('"gold":"NAME"');
  expect(await answersAbout(name)).toEqual(expected);
});
