import type { ReactNode } from 'react';
import { counted } from '../../base/errors.ts';
import { costNote, effectTable, orderEffects, settingsTable, topTable } from '../../study/grid-tables.ts';
import { type LabResult, rankTrials, type Trial } from '../../study/lab-result.ts';
import { bootstrapTrials, controlOf, foldNotes, headlineSettings, settingOf } from '../../study/lab-tables.ts';
import { Chip } from '../controls/Chip.tsx';
import { ByGenre } from './ByGenre.tsx';
import { useAccuracy, useProtocol } from './choices.tsx';
import { EffectChart } from './EffectChart.tsx';
import { useForm } from './form.ts';
import { GridMap } from './GridMap.tsx';
import { GridTree } from './GridTree.tsx';
import { LabPanel } from './LabPanel.tsx';
import { Protocols } from './Protocols.tsx';
import { ruleOf, useSelection } from './selection.ts';

/** Section 4 of the paper. A selection that is made in one panel shows in the others. */
export function GridResult({ result }: { result: LabResult }): ReactNode {
  const [accuracy, accuracyControl] = useAccuracy();
  const [protocol, protocolControl] = useProtocol(result);
  const [, changeForm] = useForm();
  const selection = useSelection();
  const ranked = rankTrials(bootstrapTrials(result, protocol), accuracy);
  const selected = selection.rule ? ranked.filter(selection.has) : [];
  const best: Trial = selected[0] ?? ranked[0];
  const control = controlOf(result, best);
  const shown = { result, protocol, accuracy };
  const setUp = (): void =>
    changeForm({ task: 'bootstrap', sourceOrders: best.source, bootstrapOrders: best.bootstrap });
  return (
    <>
      <div className="row lab-bar">
        {accuracyControl}
        {protocolControl}
        {selection.rule && (
          <Chip
            text={`${selection.rule}: ${counted(selected.length, 'setting')}`}
            label={`Clear the selection ${selection.rule}`}
            onRemove={() => selection.toggle('')}
          />
        )}
      </div>
      <Protocols result={result} settings={headlineSettings(result)} accuracy={accuracy} />
      <GridMap {...shown} />
      <GridTree {...shown} />
      {selected.length > 0 && (
        <LabPanel
          controls={
            <button type="button" className="button" onClick={setUp}>
              Put {settingOf(best)} in the form
            </button>
          }
          table={settingsTable(result, selected, `Settings with ${selection.rule}`)}
          maxHeight={360}
          caption={['the best first', costNote(result)]}
        />
      )}
      <LabPanel
        table={effectTable(result, accuracy)}
        chart={
          <EffectChart effects={orderEffects(result, accuracy)} axis="Mean accuracy, %" onSelect={selection.toggle} />
        }
        caption={[
          'a point is the mean of all the settings with that order',
          'the table gives the share of the variance that each order explains',
        ]}
      />
      <LabPanel
        table={topTable(result, protocol, accuracy)}
        selectRow={(row) => selection.toggle(ruleOf(ranked[row]))}
        caption={foldNotes(result, [protocol])}
      />
      <ByGenre result={result} trials={control ? [control, best] : [best]} />
    </>
  );
}
