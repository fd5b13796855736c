import './ud.css';
import { type ReactNode, useState } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { RELEASES, type UdRelease } from '../../../study/ud/list.ts';
import { IconButton } from '../../controls/IconButton.tsx';
import { Downloads } from './Downloads.tsx';
import { type Choice, TreebankChooser } from './TreebankChooser.tsx';

export default function UdDialog({ onClose }: { onClose(): void }): ReactNode {
  const [choice, setChoice] = useState<Choice>({ release: RELEASES[RELEASES.length - 1], repositories: [] });
  const [wanted, setWanted] = useState<UdRelease[]>();
  return (
    <ModalOverlay className="backdrop" isOpen onOpenChange={onClose}>
      <Modal className="panel ud-modal">
        <Dialog className="dialog ud">
          <div className="panel-head">
            <Heading slot="title">Add from Universal Dependencies</Heading>
            <div className="panel-actions">
              <IconButton icon="close" label="Close" onClick={onClose} />
            </div>
          </div>
          {wanted ? (
            <Downloads wanted={wanted} onBack={() => setWanted(undefined)} onDone={onClose} />
          ) : (
            <TreebankChooser choice={choice} onChange={setChoice} onContinue={setWanted} />
          )}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
