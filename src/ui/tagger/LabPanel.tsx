import { createContext, type ReactNode, useContext } from 'react';
import { type Presentation, ResultPanel } from '../charts/Exhibit.tsx';

/** What must be said of the data wherever the figures of the experiment on show appear. */
export const DataNotes = createContext<string[]>([]);

/** One table or chart of an experiment, with its exports. */
export function LabPanel({ controls, ...presentation }: Presentation & { controls?: ReactNode }): ReactNode {
  const notes = useContext(DataNotes);
  return <ResultPanel controls={controls} presentation={presentation} basis={notes} notes={notes} />;
}
