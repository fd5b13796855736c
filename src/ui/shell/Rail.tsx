import type { ReactNode } from 'react';
import { SystemName } from '../charts/SystemName.tsx';
import { Check, plainOptions, Select } from '../controls/fields.tsx';
import { Term } from '../help/Term.tsx';
import { useBaseline, useScope } from '../state/scope.ts';
import { useStudy } from '../state/study.ts';
import { setView } from '../state/view.ts';

export function Rail(): ReactNode {
  const { contents } = useStudy().outline;
  const { systems, treebanks } = useScope();
  const baseline = useBaseline();
  return (
    <aside className="rail" aria-label="Systems and treebanks">
      <Switches
        title="Systems"
        names={contents.systems}
        shown={systems}
        onHide={(hiddenSystems) => setView({ hiddenSystems })}
        label={(name) => <SystemName name={name} />}
      />
      {systems.length > 1 && (
        <Select
          label="Baseline"
          term="baseline"
          value={baseline}
          options={plainOptions(systems)}
          onChange={(baseline) => setView({ baseline })}
        />
      )}
      <Switches
        title="Treebanks"
        names={contents.treebanks}
        shown={treebanks}
        onHide={(hiddenTreebanks) => setView({ hiddenTreebanks })}
        label={(name) => <span title={name}>{name}</span>}
      />
    </aside>
  );
}

interface SwitchesProps {
  title: string;
  names: string[];
  shown: string[];
  onHide(names: string[]): void;
  label(name: string): ReactNode;
}

function Switches({ title, names, shown, onHide, label }: SwitchesProps): ReactNode {
  const hidden = names.filter((name) => !shown.includes(name));
  return (
    <fieldset>
      <legend>{title === 'Treebanks' ? <Term of="treebank">{title}</Term> : title}</legend>
      {names.length > 2 && (
        <button type="button" className="link small" onClick={() => onHide(hidden.length > 0 ? [] : names)}>
          {hidden.length > 0 ? 'all' : 'none'}
          <span className="visually-hidden"> of the {title.toLowerCase()}</span>
        </button>
      )}
      {names.map((name) => (
        <Check
          key={name}
          checked={shown.includes(name)}
          onChange={(on) => onHide(on ? hidden.filter((other) => other !== name) : [...hidden, name])}
        >
          {label(name)}
        </Check>
      ))}
    </fieldset>
  );
}
