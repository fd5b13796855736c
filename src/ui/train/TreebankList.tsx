import type { ReactNode } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { counted } from '../../base/errors.ts';
import { Check } from '../controls/fields.tsx';
import { download } from '../export/download.ts';
import { showError } from '../state/activity.ts';
import { useStudy } from '../state/study.ts';
import { foldsFor, isChosen, type Trainable, useChoices } from './choices.ts';
import { setVectors, trainVectors } from './vectors.ts';

export function TreebankList({ treebanks }: { treebanks: Trainable[] }): ReactNode {
  const { outline } = useStudy();
  const choices = useChoices();
  const choose = (name: string, on: boolean): void =>
    useChoices.setState({ treebanks: new Map(choices.treebanks).set(name, on) });
  return (
    <ul className="treebank-list">
      {treebanks.map((treebank) => (
        <li key={treebank.name}>
          <Check checked={isChosen(treebank, outline, choices)} onChange={(on) => choose(treebank.name, on)}>
            {treebank.name}
          </Check>
          <span className="muted number">
            {counted(treebank.learned.statistics.words, 'word')}
            {foldsFor(treebank, choices) && `, in ${choices.folds} folds`}
          </span>
          <Vectors treebank={treebank} />
        </li>
      ))}
    </ul>
  );
}

function Vectors({ treebank: { name, vectors } }: { treebank: Trainable }): ReactNode {
  const study = useStudy();
  return (
    <span className="vectors small muted">
      Vectors:{' '}
      {vectors && (
        <>
          <button type="button" className="link" title="Save this file" onClick={() => download(vectors)}>
            {vectors.name}
          </button>
          {' · '}
        </>
      )}
      <FileTrigger onSelect={(files) => files?.[0] && setVectors(study.id, name, files[0]).catch(showError)}>
        <Button className="link" aria-label={`Open a vector file for ${name}`}>
          open a vector file
        </Button>
      </FileTrigger>
      {' or '}
      <FileTrigger
        allowsMultiple
        onSelect={(files) => files?.[0] && trainVectors(study, name, [...files]).catch(showError)}
      >
        <Button className="link" aria-label={`Train from raw text for ${name}`}>
          train from raw text
        </Button>
      </FileTrigger>
    </span>
  );
}
