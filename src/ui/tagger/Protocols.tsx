import type { ReactNode } from 'react';
import type { LabResult } from '../../study/lab-result.ts';
import {
  type Accuracy,
  foldNotes,
  OTHER_WORDS_NOTE,
  PAPER_NOTE,
  protocolsOf,
  protocolTable,
  trialsAt,
} from '../../study/lab-tables.ts';
import { LabPanel } from './LabPanel.tsx';
import { ProtocolChart } from './ProtocolChart.tsx';

interface ProtocolsProps {
  result: LabResult;
  /** Names such as `2.2.4.4`. */
  settings: string[];
  accuracy: Accuracy;
  controls?: ReactNode;
}

/** Bootstrapped taggers beside their controls, and the protocols beside each other. */
export function Protocols({ result, settings, accuracy, controls }: ProtocolsProps): ReactNode {
  const trials = trialsAt(result, settings);
  const protocols = protocolsOf(result);
  return (
    <LabPanel
      controls={controls}
      table={protocolTable(result, trials)}
      chart={<ProtocolChart result={result} trials={trials} accuracy={accuracy} />}
      caption={[
        'the band and the signed figure are the change from the control, which was trained on the source alone',
        accuracy !== 'overall' && OTHER_WORDS_NOTE,
        ...foldNotes(result, protocols),
        protocols.includes('paper') && PAPER_NOTE,
      ]}
    />
  );
}
