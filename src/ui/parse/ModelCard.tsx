import type { ReactNode } from 'react';
import { counted } from '../../base/errors.ts';
import type { ShippedModel } from '../../study/shipped-models.ts';
import { Explained } from '../help/Term.tsx';

function Scores({ of }: { of: Record<string, number> }): ReactNode {
  const scores = Object.entries(of).map(([metric, score]) => `${metric} ${score.toFixed(1)}`);
  return (
    <dd className="number">
      <Explained>{scores.join(', ')}</Explained>
    </dd>
  );
}

export function ModelCard({ model }: { model: ShippedModel }): ReactNode {
  const { language, code, data, trainingWords, credit, licence, wordsPerSecond, bytes } = model;
  return (
    <dl className="model-card">
      <dt>Model</dt>
      <dd>
        <strong>{language}</strong>, or <code>{code}</code> on the command line
      </dd>
      <dt>Data</dt>
      <dd>
        {data} {counted(trainingWords, 'annotated word')}.
      </dd>
      <dt>Credit</dt>
      <dd>{credit}</dd>
      <dt>Licence</dt>
      <dd>
        <a href={licence.url} target="_blank" rel="noreferrer">
          {licence.name}
        </a>
      </dd>
      <dt>Dev set, gold tokens</dt>
      <Scores of={model.scores} />
      <dt>Dev set, raw text</dt>
      <Scores of={model.fromRawText} />
      <dt>Speed</dt>
      <dd>{counted(wordsPerSecond, 'word')} a second on one core</dd>
      <dt>Size</dt>
      <dd>{(bytes / 1e6).toFixed(1)} MB</dd>
    </dl>
  );
}
