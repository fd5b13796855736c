import { sum } from 'd3';
import { type ReactNode, useEffect, useRef } from 'react';
import { Button, Dialog, DialogTrigger, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { counted } from '../../base/errors.ts';
import { takeFiles } from '../../base/file-slots.ts';
import { Icon } from '../controls/Icon.tsx';
import { Panel } from '../controls/Panel.tsx';
import { Scroll } from '../controls/Scroll.tsx';
import { dropSpentWork } from '../jobs/orders.ts';
import { freeName, showNewStudy } from '../state/opening.ts';
import { useStudy } from '../state/study.ts';
import { setView, showStudy, useView } from '../state/view.ts';
import { exportStudy } from '../storage/export-study.ts';
import { SAMPLE } from '../storage/item.ts';
import { isProvisional, itemsOf, save, useKept } from '../storage/kept.ts';
import { type About, abouts, listStudies, ORDER, studyFiles } from '../storage/shelf.ts';
import { bytesText } from './bytes-text.ts';
import { Entry } from './Entry.tsx';
import { StorageUse } from './StorageUse.tsx';

/** Every study that this browser keeps. */
export function Studies(): ReactNode {
  const studies = listStudies(useKept((state) => state.studies));
  const button = useRef<HTMLButtonElement>(null);
  const isSought = useView((state) => state.params.at === 'studies');
  useEffect(() => {
    if (!isSought) return;
    button.current?.closest('section')?.scrollIntoView();
    setView({ params: { at: '' } }, { replace: true });
  }, [isSought]);
  const start = (
    <button ref={button} type="button" className="button" onClick={showNewStudy}>
      New study
    </button>
  );
  return (
    <Panel title="Studies in this browser" actions={start}>
      {studies.length === 0 ? (
        <p className="muted">
          None yet. Files that you drop are kept here as a study, with all that you train on them.
        </p>
      ) : (
        <Scroll label="Table of studies">
          <table className="table file-grid study-list">
            <thead>
              <tr>
                <th scope="col">Name</th>
                {['Files', 'Models', 'Size'].map((title) => (
                  <th key={title} scope="col" className="number">
                    {title}
                  </th>
                ))}
                <th scope="col">Status</th>
                <th scope="col">
                  <span className="visually-hidden">Actions</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {studies.map(({ id, ...about }) => (
                <StudyLine key={id} id={id} about={about} />
              ))}
            </tbody>
          </table>
        </Scroll>
      )}
      <StorageUse />
    </Panel>
  );
}

function StudyLine({ id, about }: { id: string; about: About }): ReactNode {
  const isShown = useStudy().id === id;
  const items = itemsOf(
    id,
    useKept((state) => state.studies),
  );
  const contents = items.filter(({ kind }) => kind !== ORDER).map(({ value }) => value);
  const files = [...studyFiles.of(id).values()];
  const models = files.filter(({ model }) => model).length;
  const unfinished = items.length - contents.length;
  const status = [
    isShown && 'on show',
    unfinished > 0 && `${counted(unfinished, 'job')} unfinished`,
    isProvisional(id) && 'stored once you change it',
  ];
  const { name } = about;
  const remove = async (): Promise<void> => {
    if (isShown) showStudy(SAMPLE, 'data');
    abouts.remove(id, '');
    await save();
    await dropSpentWork();
  };
  return (
    <tr>
      <th scope="row">
        <Entry
          label={`Name of ${name}`}
          value={name}
          onCommit={(wanted) => abouts.put(id, '', { ...about, name: freeName(wanted) })}
        />
      </th>
      <td className="number">{files.length}</td>
      <td className="number">{models}</td>
      <td className="number">{bytesText(sum(takeFiles(contents).files, ({ size }) => size))}</td>
      <td className="status muted">{status.filter(Boolean).join('; ')}</td>
      <td className="actions">
        {!isShown && (
          <button
            type="button"
            className="button quiet"
            aria-label={`Open ${name}`}
            onClick={() => showStudy(id, 'data')}
          >
            Open
          </button>
        )}
        <button type="button" className="button quiet" aria-label={`Export ${name}`} onClick={() => exportStudy(id)}>
          <Icon name="download" />
          Zip
        </button>
        <Deletion name={name} onConfirm={remove}>
          The study, with {counted(files.length, 'file')}
          {models > 0 && ` and ${counted(models, 'model')}`}, goes from this browser for good
          {unfinished > 0 && ', and its jobs stop'}. Files on your disk stay as they are.
        </Deletion>
      </td>
    </tr>
  );
}

function Deletion({ name, onConfirm, children }: { name: string; onConfirm(): void; children: ReactNode }): ReactNode {
  return (
    <DialogTrigger>
      <Button className="button quiet" aria-label={`Delete ${name}`}>
        Delete
      </Button>
      <ModalOverlay className="backdrop" isDismissable>
        <Modal className="popover">
          <Dialog role="alertdialog" className="confirmation">
            <Heading slot="title">Delete “{name}”?</Heading>
            <p>{children}</p>
            <div className="row">
              <Button slot="close" className="button" autoFocus>
                Keep it
              </Button>
              <Button slot="close" className="button danger" onPress={onConfirm}>
                Delete
              </Button>
            </div>
          </Dialog>
        </Modal>
      </ModalOverlay>
    </DialogTrigger>
  );
}
