import { LAB_FORMAT } from '../../src/study/lab-result.ts';
import { ALL_ORDERS, DEFAULT_LAB_SETTINGS, PROTOCOLS } from '../../src/study/tagger-settings.ts';

/**
 * A grid with planted effects. Each of two folds and two genres has 1,000 known words and no unknown ones. A control
 * gets 900 right; a bootstrapped model 10 more per BT and 5 more per ST, and under the paper's protocol another 20.
 * The second fold has 2 more than the first.
 */
export function plantedGrid() {
  const trial = (protocol, source, bootstrap) => {
    const gain = bootstrap ? 10 * bootstrap.tagOrder + 5 * source.tagOrder + (protocol === 'paper' ? 20 : 0) : 0;
    const tallies = [-1, 1].map((fold) => [0, 1].map(() => [1000, 900 + gain + fold, 0, 0]));
    const model = bootstrap ? 'bootstrap' : 'source';
    return { protocol, model, source, bootstrap, tallies, seconds: 1, sharedSeconds: 2, bytes: 3e6 };
  };
  return {
    ...LAB_FORMAT,
    settings: { ...DEFAULT_LAB_SETTINGS, folds: 2 },
    source: { files: ['news.tt', 'lore.tt'], genres: ['news', 'lore'], words: 4000, tags: 5 },
    raw: { files: ['raw.txt'], words: 9000 },
    merged: [],
    clock: 'cpu',
    trials: PROTOCOLS.flatMap((protocol) =>
      ALL_ORDERS.flatMap((source) => [undefined, ...ALL_ORDERS].map((bootstrap) => trial(protocol, source, bootstrap))),
    ),
  };
}
