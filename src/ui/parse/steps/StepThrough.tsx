import { lazy, type ReactNode, useState } from 'react';
import { hasSameWords, type SentenceTrees, type Tree } from '../../../analysis/trees/sentence-trees.ts';
import type { Switches } from '../../../scoring/metrics.ts';
import { Icon } from '../../controls/Icon.tsx';
import { LateCode } from '../../controls/LateCode.tsx';
import type { ModelSource } from '../worker.ts';

const StepDialog = lazy(() => import('./StepDialog.tsx'));

/** A tree and the model that made it. */
export interface Parsed {
  model: ModelSource;
  tree: Tree;
}

interface StepThroughProps {
  /** With UPOS for tags. */
  sentence: SentenceTrees;
  /** Each has the name of the tree that it made. */
  models: ModelSource[];
  switches?: Switches;
}

/** The button that opens the transitions behind a sentence's trees. */
export function StepThrough({ sentence, models, switches }: StepThroughProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const parses = models.flatMap((model) => {
    const tree = sentence.systems.find(({ name }) => name === model.name);
    return tree && hasSameWords(tree, sentence) ? { model, tree } : [];
  });
  if (parses.length === 0) return null;
  return (
    <>
      <button type="button" className="button quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="steps" />
        Step through
      </button>
      {isOpen && (
        <LateCode onFailure={() => setOpen(false)}>
          <StepDialog {...{ parses, switches }} gold={sentence.gold} onClose={() => setOpen(false)} />
        </LateCode>
      )}
    </>
  );
}
