import { type ReactNode, useMemo } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { Check, Select } from '../controls/fields.tsx';
import { Icon } from '../controls/Icon.tsx';
import { Panel } from '../controls/Panel.tsx';
import { Note } from '../controls/states.tsx';
import { download } from '../export/download.ts';
import { Explained } from '../help/Term.tsx';
import { JobProgress } from '../jobs/JobProgress.tsx';
import { noticesOf } from '../jobs/state.ts';
import { type DropTarget, useDropTarget } from '../state/drop-target.ts';
import { annotate, changeTask, useAnnotation } from './annotation.ts';
import { FormatSelect } from './FormatSelect.tsx';
import { openModels } from './offered-models.ts';
import type { ModelSource } from './worker.ts';

const OPTIONS = [
  ['leastConfidentFirst', 'Least confident sentences first'],
  ['confidence', 'Give confidence in a comment'],
  ['keepTags', 'Keep the file’s own tags'],
] as const;

/** Takes models, or one file to annotate. Several files, or a zip, are a study's. */
function dropTarget(model?: ModelSource): DropTarget {
  const take = (files: File[]): boolean => {
    if (files.length > 0 && files.every(({ name }) => /\.model$/i.test(name))) openModels(files);
    else if (model && files.length === 1 && !/\.zip$/i.test(files[0].name)) annotate(model, files[0]);
    else return false;
    return true;
  };
  return { invitation: 'Drop one file to annotate, models to parse with, or the files of a study', take };
}

export function AnnotateFile({ models }: { models: ModelSource[] }): ReactNode {
  const { task, modelId, isWorking, job, result, error } = useAnnotation();
  const model = models.find(({ id }) => id === modelId) ?? models.at(0);
  useDropTarget(useMemo(() => dropTarget(model), [model]));
  const notices = noticesOf(job);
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
