import type { ReactNode } from 'react';
import type { LabResult } from '../../study/lab-result.ts';
import { ACCURACIES, type Accuracy, MEASURE_TITLES, protocolsOf } from '../../study/lab-tables.ts';
import { PROTOCOL_LABELS, type Protocol } from '../../study/tagger-settings.ts';
import { Segmented } from '../controls/fields.tsx';
import { useChoice } from '../state/view.ts';

/** One figure of a grid, under one protocol. */
export interface GridFace {
  result: LabResult;
  protocol: Protocol;
  accuracy: Accuracy;
}

export function useAccuracy(): [Accuracy, ReactNode] {
  const [accuracy, choose] = useChoice('words', ACCURACIES);
  const options = ACCURACIES.map((value) => ({ value, label: MEASURE_TITLES[value] }));
  return [accuracy, <Segmented key="words" label="Words" value={accuracy} options={options} onChange={choose} />];
}

/** There is a control only where there is a choice. */
export function useProtocol(result: LabResult): [Protocol, ReactNode] {
  const protocols = protocolsOf(result);
  const [protocol, choose] = useChoice('protocol', protocols);
  const options = protocols.map((value) => ({ value, label: PROTOCOL_LABELS[value] }));
  const control = <Segmented label="Protocol" value={protocol} options={options} onChange={choose} />;
  return [protocol, protocols.length > 1 && control];
}
