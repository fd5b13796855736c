import type { ReactNode } from 'react';
import { plainOptions, Select } from '../controls/fields.tsx';
import { useStudy } from '../state/study.ts';
import { useChoice } from '../state/view.ts';

function useSeedChoice(): [seeds: string[], chosen: string, choose: (seed: string) => void] {
  const { runs } = useStudy().outline;
  const seeds = [...new Set(runs.map(({ seed }) => seed))].sort((a, b) => a - b).map(String);
  return [seeds, ...useChoice('seed', seeds)];
}

/** The seed whose runs are shown, if the study has several. */
export function useSeed(): number | undefined {
  const [seeds, chosen] = useSeedChoice();
  return seeds.length > 1 ? Number(chosen) : undefined;
}

export function SeedSelect(): ReactNode {
  const [seeds, chosen, choose] = useSeedChoice();
  return seeds.length > 1 && <Select label="Seed" value={chosen} options={plainOptions(seeds)} onChange={choose} />;
}
