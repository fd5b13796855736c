import type { ReactNode } from 'react';
import type { SentenceTrees } from '../../../analysis/trees/sentence-trees.ts';
import type { Step } from '../../../parser/trace.ts';
import { scoreText } from '../../charts/plot.ts';
import { Scroll } from '../../controls/Scroll.tsx';
import { Explained, Term } from '../../help/Term.tsx';
import { Share } from '../Share.tsx';
import { actionName, effectOf } from './narration.ts';

/** The best-scored actions of a step. */
export function Candidates({ step, trees }: { step: Step; trees: SentenceTrees }): ReactNode {
  return (
    <Scroll label="Actions">
      <table className="table candidates">
        <thead>
          <tr>
            <th scope="col">Action</th>
            <th scope="col">Effect</th>
            <th scope="col" className="number">
              Score
            </th>
            <th scope="col" className="number">
              Probability
            </th>
            {trees.gold && (
              <th scope="col" className="number">
                <Term of="oracle’s cost">Oracle’s cost</Term>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {step.candidates.map((candidate, rank) => (
            <tr key={actionName(candidate)}>
              <th scope="row">
                <Explained>{actionName(candidate)}</Explained> {rank === 0 && <span className="badge">taken</span>}
              </th>
              <td className="muted">{effectOf(candidate, step, trees)}</td>
              <td className="number">{scoreText(candidate.score)}</td>
              <td className="number">
                <Share value={candidate.probability} />
              </td>
              {candidate.cost !== undefined && (
                <td className="number" data-right={candidate.cost === 0}>
                  {Number.isFinite(candidate.cost) ? candidate.cost : 'ruled out'}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}
