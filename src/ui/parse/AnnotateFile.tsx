import type { ReactNode } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { formatNotice } from '../../base/errors.ts';
import { Check, Select } from '../controls/fields.tsx';
import { Icon } from '../controls/Icon.tsx';
import { Panel } from '../controls/Panel.tsx';
import { Note } from '../controls/states.tsx';
import { download } from '../export/download.ts';
import { Explained } from '../help/Term.tsx';
import { JobProgress } from '../jobs/JobProgress.tsx';
import { annotate, changeTask, useAnnotation } from './annotation.ts';
import { FormatSelect } from './FormatSelect.tsx';
import type { ModelSource } from './worker.ts';

const OPTIONS = [
  ['leastConfidentFirst', 'Least confident sentences first'],
  ['confidence', 'Give confidence in a comment'],
  ['keepTags', 'Keep the file’s own tags'],
] as const;

export function AnnotateFile({ models }: { models: ModelSource[] }): ReactNode {
  const { task, modelId, isWorking, job, result, error } = useAnnotation();
  const model = models.find(({ id }) => id === modelId) ?? models.at(0);
  const notices = job?.events.flatMap((event) => (event.kind === 'notice' ? formatNotice(event.notice) : [])) ?? [];
  const failure = error ?? job?.error;
  return (
    <Panel title="Whole file">
      <div className="annotate">
        <p className="muted">
          <Explained>Annotates a text or CoNLL-U file. What the model does not predict stays as it is.</Explained>
        </p>
        {model && models.length > 1 && (
          <Select
            label="Model"
            value={model.id}
            options={models.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={(modelId) => useAnnotation.setState({ modelId })}
          />
        )}
        <FormatSelect value={task.format} onChange={(format) => changeTask({ format })} />
        <div className="annotate-options">
          {OPTIONS.map(([name, label]) => (
            <Check key={name} checked={task[name] ?? false} onChange={(on) => changeTask({ [name]: on })}>
              {label}
            </Check>
          ))}
        </div>
        <FileTrigger onSelect={(files) => model && files?.[0] && annotate(model, files[0])}>
          <Button className="button" isDisabled={!model || isWorking}>
            <Icon name="upload" />
            Annotate a file
          </Button>
        </FileTrigger>
        {isWorking && job && <JobProgress job={job} />}
        {failure && <Note tone="error">{failure}</Note>}
        {result && (
          <>
            <button type="button" className="button primary" onClick={() => download(result)}>
              <Icon name="download" />
              <span>Download {result.name}</span>
            </button>
            <p className="muted small" role="status">
              Done: {job?.title}.
            </p>
          </>
        )}
        {notices.length > 0 && <Note tone="warning">{notices.join('\n')}</Note>}
      </div>
    </Panel>
  );
}
