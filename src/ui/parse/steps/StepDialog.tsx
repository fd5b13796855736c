import './steps.css';
import { type ReactNode, useMemo, useState } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import type { Tree } from '../../../analysis/trees/sentence-trees.ts';
import type { TracedSentence } from '../../../jobs/typed-text.ts';
import type { Switches } from '../../../scoring/metrics.ts';
import { plainOptions, Select } from '../../controls/fields.tsx';
import { IconButton } from '../../controls/IconButton.tsx';
import { Failed, Loading, Note } from '../../controls/states.tsx';
import { Term } from '../../help/Term.tsx';
import { type Question, useReply } from '../worker.ts';
import { Steps } from './Steps.tsx';
import type { Parsed } from './StepThrough.tsx';

interface StepDialogProps {
  parses: Parsed[];
  gold?: Tree;
  switches?: Switches;
  onClose(): void;
}

export default function StepDialog(props: StepDialogProps): ReactNode {
  // What it was opened on, whatever happens behind it.
  const [{ parses, gold, switches }] = useState(props);
  const [{ model, tree }, setParse] = useState(parses[0]);
  const asked = useMemo((): Question<TracedSentence> => {
    const request = { words: tree.nodes, gold: gold?.nodes, switches };
    return { models: [model], ask: (worker, [named], backend) => worker.trace(named, request, backend) };
  }, [model, tree, gold, switches]);
  const { question, value, error, retry } = useReply(asked);
  const isAnother = value?.trees.systems[0].nodes.some(
    ({ head, relation }, at) => head !== tree.nodes[at].head || relation !== tree.nodes[at].relation,
  );
  const body = value && (
    <>
      {isAnother && (
        <Note tone="warning">The model parses this sentence a little differently now than in its run.</Note>
      )}
      <Steps key={model.id} traced={value} />
    </>
  );
  return (
    <ModalOverlay className="step-overlay" isOpen isDismissable onOpenChange={props.onClose}>
      <Modal className="panel step-modal">
        <Dialog aria-label="Transitions">
          <div className="panel-head">
            <Heading slot="title">
              <Term of="transition">Transitions</Term> {parses.length === 1 && `of ${model.name}`}
            </Heading>
            {parses.length > 1 && (
              <Select
                label="Model"
                value={model.name}
                options={plainOptions(parses.map((each) => each.model.name))}
                onChange={(name) => setParse(parses.find((each) => each.model.name === name) ?? parses[0])}
              />
            )}
            <div className="panel-actions">
              <IconButton icon="close" label="Close" onClick={props.onClose} />
            </div>
          </div>
          {question !== asked ? (
            <Loading>Loading the model…</Loading>
          ) : error ? (
            <Failed message={error} retry={retry} />
          ) : (
            body
          )}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
