import type { ReactNode } from 'react';
import { FEATURES, PAPER_SYSTEMS } from '../../study/systems.ts';
import { SystemName } from '../charts/SystemName.tsx';
import { Check } from '../controls/fields.tsx';
import { Term } from '../help/Term.tsx';
import { useChoices } from './choices.ts';

const MEANINGS = { ext: 'pre-trained vectors', char: 'character model', pos: 'predicted tags' } as const;

/** The paper's eight systems, by what each knows of a word. */
export function SystemMatrix(): ReactNode {
  const systems = useChoices((state) => state.systems);
  const choose = (name: string, on: boolean): void =>
    useChoices.setState({ systems: on ? [...systems, name] : systems.filter((other) => other !== name) });
  const all = systems.length === PAPER_SYSTEMS.length;
  const chooseAll = (on: boolean): void =>
    useChoices.setState({ systems: on ? PAPER_SYSTEMS.map(({ name }) => name) : [] });
  return (
    <table className="table system-matrix">
      <thead>
        <tr>
          <th scope="col">
            <Check checked={all} onChange={chooseAll}>
              All eight
            </Check>
          </th>
          {FEATURES.map((feature) => (
            <th key={feature} scope="col">
              {feature.toUpperCase()}
              <span>
                <Term of={MEANINGS[feature]} />
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {PAPER_SYSTEMS.map(({ name, features }) => (
          <tr key={name}>
            <th scope="row">
              <Check checked={systems.includes(name)} onChange={(on) => choose(name, on)}>
                <SystemName name={name} />
              </Check>
            </th>
            {FEATURES.map((feature) => (
              <td key={feature}>
                <span className={features.includes(feature) ? 'dot on' : 'dot'} />
                <span className="visually-hidden">{features.includes(feature) ? 'yes' : 'no'}</span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
