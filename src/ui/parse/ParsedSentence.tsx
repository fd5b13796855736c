import { memo, type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { disputedPositions } from '../../analysis/trees/disputes.ts';
import type { TypedSentence } from '../../jobs/typed-text.ts';
import { Icon } from '../controls/Icon.tsx';
import { download, fileName } from '../export/download.ts';
import { TreePanel } from '../trees/TreePanel.tsx';
import { StepThrough } from './steps/StepThrough.tsx';
import { resetTags } from './typed.ts';
import { WordTable } from './WordTable.tsx';
import type { ModelSource } from './worker.ts';

interface ParsedSentenceProps {
  sentence: TypedSentence;
  index: number;
  /** One for each of its trees. */
  models: ModelSource[];
}

/** The first sentence has its table open, up to this many rows. */
const ROWS_UNASKED = 120;

/** The first word that the last edit changed, so that a long tree scrolls along with the typing. */
function useLastEdited(words: string[]): number {
  const [last, setLast] = useState({ words, edited: 0 });
  const changed = words.findIndex((form, position) => form !== last.words[position]);
  const edited = changed < 0 ? Math.min(last.edited, words.length - 1) : changed;
  if (words !== last.words) setLast({ words, edited });
  return edited;
}

export const ParsedSentence = memo(function ParsedSentence(props: ParsedSentenceProps): ReactNode {
  const { sentence, index, models } = props;
  const { trees, conllu } = sentence;
  const [asked, setAsked] = useState<boolean>();
  const hasTable = asked ?? (index === 0 && trees.words.length * models.length <= ROWS_UNASKED);
  // The tree is drawn first.
  const tabled = useDeferredValue(sentence);
  const positions = useMemo(() => disputedPositions(trees), [trees]);
  const focus = useLastEdited(trees.words);
  const title = `Sentence ${index + 1}`;
  const isRetagged = trees.systems.some(({ nodes }) =>
    nodes.some(({ tag, insight }) => insight?.ownTag !== undefined && insight.ownTag !== tag),
  );
  const notes = [`parsed by ${models.map(({ name }) => name).join(', ')}${isRetagged ? ', with changed tags' : ''}`];
  const exports = models.map(({ name }, at) => ({
    label: models.length > 1 ? `CoNLL-U: ${name}` : 'CoNLL-U',
    run: () => download(new File([conllu[at]], fileName(title, 'conllu'))),
  }));
  const actions = (
    <>
      {isRetagged && (
        <button type="button" className="link" onClick={() => resetTags(index)}>
          Reset tags
        </button>
      )}
      <button type="button" className="button quiet" aria-pressed={hasTable} onClick={() => setAsked(!hasTable)}>
        <Icon name="table" />
        Words
      </button>
      <StepThrough sentence={trees} models={models} />
    </>
  );
  return (
    <TreePanel
      {...{ title, notes, actions, exports }}
      sentence={trees}
      marked={{ positions, meaning: 'the models disagree' }}
      focus={focus}
      footer={hasTable && <WordTable sentence={tabled} index={index} />}
    />
  );
});
