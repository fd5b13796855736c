import '../sentences/sentences.css';
import './compare.css';
import { type ReactNode, useRef } from 'react';
import { BreakdownExhibit } from '../charts/BreakdownExhibit.tsx';
import { plainOptions, Select } from '../controls/fields.tsx';
import { IconButton } from '../controls/IconButton.tsx';
import { Panel } from '../controls/Panel.tsx';
import { Empty, NeedsText } from '../controls/states.tsx';
import { MAIN_DIMENSION, useDimension, useSystem } from '../explore/choices.tsx';
import { SeedSelect, useSeed } from '../sentences/seed.tsx';
import { useBaseline, useMetric, useScope } from '../state/scope.ts';
import { useStudy } from '../state/study.ts';
import { setView } from '../state/view.ts';
import { OracleCeiling } from './OracleCeiling.tsx';
import { PairwiseMatrix } from './PairwiseMatrix.tsx';
import { Verdict } from './Verdict.tsx';
import { Wins } from './Wins.tsx';
import { WordByWord } from './WordByWord.tsx';

/** One system, A, against the baseline, B; and then all systems at once. */
export default function Compare(): ReactNode {
  const { live } = useStudy().outline.contents;
  const all = { ...useScope(), metric: useMetric() };
  const seed = useSeed();
  const top = useRef<HTMLDivElement>(null);
  const b = useBaseline();
  const [a, systemControl] = useSystem(b);
  const [dimension, dimensionControl] = useDimension({ ...MAIN_DIMENSION, defaults: ['upos', 'deprel'] });
  if (all.systems.length < 2) {
    return (
      <Empty title="Comparing takes two systems">Switch another one on, drop its output here, or train one.</Empty>
    );
  }

  const pair = { ...all, systems: [a, b] };
  const choose = (system: string, baseline: string): void => {
    setView({ baseline, params: { system } });
    top.current?.scrollIntoView({ block: 'nearest' });
  };
  const swap = (): void => choose(b, a);
  const wins = (winner: string, loser: string): ReactNode => (
    <Wins key={JSON.stringify([pair, winner])} query={{ ...pair, seed }} winner={winner} loser={loser} />
  );
  return (
    <div className="stack">
      <div ref={top} className="row pair">
        {systemControl}
        <Select
          label="against"
          value={b}
          options={plainOptions(all.systems)}
          onChange={(baseline) => (baseline === a ? swap() : choose(a, baseline))}
        />
        <IconButton icon="swap" label="Swap the two systems" title="Swap" onClick={swap} />
        <SeedSelect />
      </div>
      <div className="columns">
        <Verdict query={{ ...pair, dimension: 'language', baseline: b }} />
        {live && <WordByWord query={{ ...pair, seed, a, b }} />}
      </div>
      <BreakdownExhibit query={{ ...pair, dimension, baseline: b }} measure="difference" controls={dimensionControl} />
      {live ? (
        <>
          <div className="columns">
            {wins(a, b)}
            {wins(b, a)}
          </div>
          <div className="columns">
            {all.systems.length > 2 && <PairwiseMatrix query={all} onChoose={choose} />}
            <OracleCeiling query={{ ...all, seed }} />
          </div>
        </>
      ) : (
        <Panel title="Significance, wins and the oracle ensemble">
          <NeedsText />
        </Panel>
      )}
    </div>
  );
}
