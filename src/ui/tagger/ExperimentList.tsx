import { type ReactNode, Suspense } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import type { ImportedFile } from '../../study/outline.ts';
import { Icon } from '../controls/Icon.tsx';
import { IconButton } from '../controls/IconButton.tsx';
import { Panel } from '../controls/Panel.tsx';
import { droppedFiles, pickedFiles } from '../data/dropped.ts';
import { download } from '../export/download.ts';
import { type Order, removeOrder } from '../jobs/orders.ts';
import { showError } from '../state/activity.ts';
import { useStudy } from '../state/study.ts';
import { withUndo } from '../state/undo.ts';
import { BROWN_GRID, type Experiment, experiments, openExperiment, showExperiment } from './experiments.ts';
import { OrderProgress } from './Pending.tsx';
import { nameOf, type Request } from './requests.ts';

interface ExperimentListProps {
  finished: ReadonlyMap<string, Experiment>;
  orders: Order<Request>[];
  /** The id of the one on show. */
  shown: string;
}

export function ExperimentList({ finished, orders, shown }: ExperimentListProps): ReactNode {
  const study = useStudy().id;
  const openAll = async (files: ImportedFile[]): Promise<void> => {
    for (const { file } of files) await openExperiment(study, file);
  };
  const open = (
    <FileTrigger allowsMultiple onSelect={(files) => openAll(pickedFiles(files)).catch(showError)}>
      <Button className="button">Open a tagger or result</Button>
    </FileTrigger>
  );
  const row = (id: string, name: string, source: string, tools: ReactNode, remove?: () => void): ReactNode => (
    <li key={id}>
      <button type="button" className="experiment" aria-current={id === shown} onClick={() => showExperiment(id)}>
        {name} <span className="muted">{source}</span>
      </button>
      {tools}
      {remove && <IconButton icon="close" label={`Remove ${name}`} title="Remove" onClick={remove} />}
    </li>
  );
  const save = (what: string, name: string, file?: File): ReactNode =>
    file && (
      <button
        type="button"
        className="button quiet"
        aria-label={`Save the ${what} of ${name}`}
        onClick={() => download(file)}
      >
        <Icon name="download" />
        {what}
      </button>
    );
  return (
    <Panel title="Experiments" actions={open}>
      <ul
        className="experiments"
        data-takes-files
        onDrop={(event) => droppedFiles(event.dataTransfer).then(openAll).catch(showError)}
      >
        {row(BROWN_GRID, 'Order grid', 'Brown corpus', <span className="badge">built in</span>)}
        {[...finished].map(([id, experiment]) => {
          const name = nameOf(experiment);
          const tools = (
            <>
              {save('tagger', name, experiment.model)}
              {save('result', name, experiment.result)}
            </>
          );
          const remove = (): unknown => withUndo(study, `Removed ${name}.`, () => experiments.remove(study, id));
          return !orders.some((order) => order.id === id) && row(id, name, experiment.sourceName, tools, remove);
        })}
        {orders.map((order) => {
          const progress = (
            <Suspense>
              <OrderProgress order={order} />
            </Suspense>
          );
          const name = nameOf(order.plan);
          const remove = (): unknown => withUndo(study, `Removed ${name}.`, () => removeOrder(study, order.id));
          return row(order.id, name, order.plan.sourceName, progress, order.stopped && remove);
        })}
      </ul>
    </Panel>
  );
}
