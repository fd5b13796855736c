import './data.css';
import type { ReactNode } from 'react';
import { counted } from '../../base/errors.ts';
import { Icon } from '../controls/Icon.tsx';
import { Note } from '../controls/states.tsx';
import { useStudy } from '../state/study.ts';
import { setView } from '../state/view.ts';
import { BUILT_IN } from '../storage/item.ts';
import { FileGrid } from './FileGrid.tsx';
import { FilePickers } from './FilePickers.tsx';
import { NoticeList } from './NoticeList.tsx';
import { Statistics } from './Statistics.tsx';
import { Studies } from './Studies.tsx';
import { AddFromUd } from './ud/AddFromUd.tsx';

export default function Data(): ReactNode {
  const { id, outline } = useStudy();
  return (
    <div className="stack data">
      <div className="drop-zone">
        <Icon name="upload" />
        <p>
          <strong>Drop files, folders or a zip anywhere{BUILT_IN.has(id) && ' to start your own study'}.</strong>
          <br />
          <span className="muted">
            Gold, training files and outputs in CoNLL-U, word vectors, a saved report or a study. They stay on your
            machine.
          </span>
        </p>
        <FilePickers />
        <AddFromUd />
      </div>
      {!BUILT_IN.has(id) && <NextStep />}
      <NoticeList />
      {outline.treebanks.some(({ train, gold }) => train ?? gold) && (
        <Statistics treebanks={outline.treebanks.filter(({ foldsOf }) => foldsOf === undefined)} />
      )}
      {outline.files.length > 0 && <FileGrid />}
      <Studies />
    </div>
  );
}

function NextStep(): ReactNode {
  const { treebanks, contents, files, runs } = useStudy().outline;
  const goTo = (view: string, label: string): ReactNode => (
    <button type="button" className="button primary" onClick={() => setView({ view })}>
      {label}
    </button>
  );
  if (contents.systems.length > 0) {
    return (
      <Note action={goTo('overview', 'See the scores')}>
        {counted(contents.systems.length, 'system')} scored on{' '}
        {counted(new Set(runs.map(({ treebank }) => treebank)).size, 'treebank')}.
      </Note>
    );
  }
  const trainable = treebanks.filter(({ train, gold }) => train && gold).length;
  if (trainable > 0) {
    return (
      <Note action={goTo('train', 'Train parsers')}>
        {counted(trainable, 'treebank')} with training and gold files, and no output yet. Train parsers here, or drop
        another parser’s output.
      </Note>
    );
  }
  return (
    files.length > 0 && (
      <Note action={treebanks.length > 0 && goTo('train', 'Cross-validate')}>
        Nothing is scored yet. Scores need a gold file and an output for the same text; a treebank without a dev set can
        be cross-validated. Add what is missing, or correct the roles below.
      </Note>
    )
  );
}
