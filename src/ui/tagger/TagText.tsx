import type { ReactNode } from 'react';
import { Select } from '../controls/fields.tsx';
import { Icon } from '../controls/Icon.tsx';
import { Panel } from '../controls/Panel.tsx';
import { Note } from '../controls/states.tsx';
import { download } from '../export/download.ts';
import { JobProgress } from '../jobs/JobProgress.tsx';
import { isUnfinished, noticesOf, useJobs } from '../jobs/state.ts';
import { showError } from '../state/activity.ts';
import { FileField, oneFile } from './FileField.tsx';
import { AbbreviationsField, FORMAT_OPTIONS, SettingField } from './fields.tsx';
import { useForm } from './form.ts';
import { type TaggedWord, tag, useTagging } from './tagging.ts';

const OUTPUT_OPTIONS = [
  { value: 'conllu', label: 'CoNLL-U' },
  { value: 'tagged', label: 'A token and its tag a line' },
] as const;

/** Tags typed text or a file with a tagger, with the options of `hunpos-tag`. */
export function TagText({ model }: { model: File }): ReactNode {
  const [form, changeForm] = useForm();
  const { text, file, morphTable, output, last } = useTagging();
  const own = last?.model === model ? last : undefined;
  const job = useJobs((state) => own && state.jobs.get(own.key));
  const notices = noticesOf(job);
  const tagged = own?.tagged;
  return (
    <>
      <Panel title="Tag text">
        <textarea
          className="input typed-text"
          aria-label="Text to tag"
          placeholder="Type or paste text, or choose a file below."
          dir="auto"
          rows={3}
          disabled={file.length > 0}
          value={text}
          onChange={(event) => useTagging.setState({ text: event.target.value })}
        />
        <div className="tag-options">
          <div className="lab-fields">
            <FileField
              label="File to tag"
              hint="Running text, tokenised text or CoNLL-U, plain or gzipped."
              {...oneFile(file, (file) => useTagging.setState({ file }))}
            />
            <Select
              label="Input"
              value={form.rawFormat}
              options={FORMAT_OPTIONS}
              onChange={(rawFormat) => changeForm({ rawFormat })}
            />
          </div>
          <div className="lab-fields">
            <FileField
              label="Morphological table"
              hint="Optional: lines of a form and its possible tags, for unknown words."
              {...oneFile(morphTable, (morphTable) => useTagging.setState({ morphTable }))}
            />
            <SettingField name="maxGuessedTags" />
          </div>
          <div className="lab-fields">
            <AbbreviationsField />
            <SettingField name="beam" />
          </div>
        </div>
        <div className="row">
          <button
            type="button"
            className="button primary"
            disabled={file.length === 0 && text.trim() === ''}
            onClick={() => tag(model, form).catch(showError)}
          >
            Tag
          </button>
          <Select
            label="Output"
            value={output}
            options={OUTPUT_OPTIONS}
            onChange={(output) => useTagging.setState({ output })}
          />
          {job && isUnfinished(job) && <JobProgress job={job} />}
        </div>
      </Panel>
      {job?.error && <Note tone="error">{job.error}</Note>}
      {notices.length > 0 && <Note>{notices.join('\n')}</Note>}
      {tagged && (
        <Panel
          title="Tagged text"
          actions={
            <button type="button" className="button" onClick={() => download(tagged.file)}>
              <Icon name="download" />
              Save {tagged.file.name}
            </button>
          }
        >
          <Sentences sentences={tagged.opening} />
          {!tagged.isWhole && <p className="caption">These are the first sentences. The file has them all.</p>}
        </Panel>
      )}
    </>
  );
}

function Sentences({ sentences }: { sentences: TaggedWord[][] }): ReactNode {
  return (
    <ol className="tagged-sentences">
      {[...sentences.entries()].map(([at, words]) => (
        <li key={at} className="tagged-sentence" dir="auto">
          {[...words.entries()].map(([at, { form, tag }]) => (
            <span key={at}>
              {form} <small dir="ltr">{tag}</small>
            </span>
          ))}
        </li>
      ))}
    </ol>
  );
}
