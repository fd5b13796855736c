import type { ReactNode } from 'react';
import { z } from 'zod';
import type { ImportedFile } from '../../study/outline.ts';
import { PROTOCOL_LABELS, PROTOCOLS } from '../../study/tagger-settings.ts';
import { Check, Segmented, Select } from '../controls/fields.tsx';
import { Menu } from '../controls/Menu.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { Panel } from '../controls/Panel.tsx';
import { stemOf } from '../export/download.ts';
import { showError } from '../state/activity.ts';
import { useStudy } from '../state/study.ts';
import { startExperiment } from './experiments.ts';
import { FileField, oneFile, withFiles } from './FileField.tsx';
import { AbbreviationsField, FORMAT_OPTIONS, OrderFields, SettingField } from './fields.tsx';
import { chooseSource, formOf, TASKS, type Task, useForm } from './form.ts';
import { type Naming, obstacleOf, requestsOf, SETTING_LABELS } from './requests.ts';

const TASK_TEXTS: Record<Task, { label: string; action: string; summary: string }> = {
  train: { label: 'Train', action: 'Train a tagger', summary: 'Train an HMM tagger, to tag text with or to save.' },
  evaluate: {
    label: 'Evaluate',
    action: 'Cross-validate',
    summary: 'Cross-validate the tagger, on known and unknown words and by genre.',
  },
  bootstrap: {
    label: 'Bootstrap',
    action: 'Run bootstrapping',
    summary: 'Tag raw text, train on those tags, and test that beside the source-only tagger.',
  },
  grid: {
    label: 'Grid',
    action: 'Run 256 settings',
    summary: 'Bootstrap with every emission and tag order from 1 to 4, for the source and for the raw text.',
  },
};

const COLUMN_OPTIONS = [
  { value: 'upos', label: 'UPOS' },
  { value: 'xpos', label: 'XPOS' },
  { value: 'upos+feats', label: 'UPOS with features' },
] as const;

const FOLDING_OPTIONS = [
  { value: 'interleaved', label: 'Interleaved' },
  { value: 'blocks', label: 'In blocks' },
] as const;

const PROTOCOL_SUMMARIES = {
  'held-out': 'The test fold is kept out of every step.',
  paper: 'Tests on the corpus that trained the first tagger.',
};

/** `others` are the study's experiments, whose names a new one must not take. */
export function LabForm({ others }: { others: Map<string, Naming> }): ReactNode {
  const study = useStudy();
  const [form, change] = useForm();
  const { task } = form;
  const obstacle = obstacleOf(form);
  const start = async (): Promise<void> => {
    for (const request of await requestsOf(form)) await startExperiment(study.id, request, others);
  };
  return (
    <div className="stack lab-form">
      <Panel title="New experiment">
        <div className="lab-fields">
          <Segmented
            label="Task"
            value={task}
            options={TASKS.map((value) => ({ value, label: TASK_TEXTS[value].label }))}
            onChange={(task) => change({ task })}
          />
          <p className="muted small">{TASK_TEXTS[task].summary}</p>
          <Source />
          {(task === 'bootstrap' || task === 'grid') && <Bootstrapping />}
          <Settings />
        </div>
      </Panel>
      <div className="start">
        <div className="row">
          <button
            type="button"
            className="button primary"
            disabled={obstacle !== undefined}
            onClick={() => start().catch(showError)}
          >
            {TASK_TEXTS[task].action}
          </button>
          <span className="muted">{obstacle}</span>
        </div>
      </div>
    </div>
  );
}

/** What lies beside a corpus in its folder. */
const NO_CORPUS = /(^|\/)((readme|licen[cs]e|changelog)[^/]*|index\.tsv|[^/]*\.(md|xml|log|pdf|json))$/i;

function Source(): ReactNode {
  const { id, outline } = useStudy();
  const [form, change] = useForm();
  const { source, sourceName } = form;
  const add = (added: ImportedFile[]): void => {
    const { source, modelLabelled } = formOf(id);
    const corpus = added.filter(({ path }) => !(path.includes('/') && NO_CORPUS.test(path)));
    const files = withFiles(source, corpus);
    const folder = source.length === 0 ? added[0].path.split('/').slice(0, -1)[0] : undefined;
    chooseSource(id, {
      source: files,
      sourceName: folder ?? nameOfFiles(files),
      modelLabelled: source.length > 0 && modelLabelled,
    }).catch(showError);
  };
  const remove = (file: File): void => {
    const left = source.filter((other) => other !== file);
    change({ source: left, sourceName: sourceName === nameOfFiles(source) ? nameOfFiles(left) : sourceName });
  };
  const treebanks = outline.treebanks.flatMap(({ name, train, gold, modelLabelled }) => {
    const file = (train ?? gold)?.file;
    const run = (): void => {
      if (file) chooseSource(id, { source: [file], sourceName: name, modelLabelled }).catch(showError);
    };
    return file
      ? { label: `${name}${train ? ', training set' : ''}${modelLabelled ? ' (model-labelled)' : ''}`, run }
      : [];
  });
  return (
    <>
      <FileField
        label="Tagged corpus"
        hint="Drop files or a folder here: CoNLL-U, or a token and its tag a line. Each file is a genre."
        multiple
        files={source}
        onAdd={add}
        onRemove={remove}
      />
      {treebanks.length > 0 && (
        <Menu label="Or use a treebank of this study" actions={treebanks}>
          Or use a treebank of this study…
        </Menu>
      )}
    </>
  );
}

function nameOfFiles(files: File[]): string {
  const first = stemOf(files[0]?.name ?? '');
  return files.length > 1 ? `${first} +${files.length - 1}` : first;
}

function Bootstrapping(): ReactNode {
  const { id } = useStudy();
  const [form, change] = useForm();
  const { raw, protocols, settings } = form;
  return (
    <>
      <FileField
        label="Raw text"
        hint="Drop running or tokenised text here, plain or gzipped."
        multiple
        files={raw}
        onAdd={(added) => change({ raw: withFiles(formOf(id).raw, added) })}
        onRemove={(file) => change({ raw: raw.filter((other) => other !== file) })}
      />
      <fieldset aria-label="Protocols" className="protocols">
        {PROTOCOLS.map((protocol) => (
          <Check
            key={protocol}
            checked={protocols.includes(protocol)}
            onChange={(on) =>
              change({ protocols: PROTOCOLS.filter((each) => (each === protocol ? on : protocols.includes(each))) })
            }
          >
            <span>
              <span className="sentence-case">{PROTOCOL_LABELS[protocol]}</span>
              <span className="muted small">{PROTOCOL_SUMMARIES[protocol]}</span>
            </span>
          </Check>
        ))}
      </fieldset>
      {protocols.includes('held-out') && (
        <div title="Each repeats every step. Two or more give a standard deviation.">
          <NumberField
            label="Folds to hold out in turn"
            value={Math.min(form.testedFolds, settings.folds)}
            schema={z.number().int().min(1).max(settings.folds)}
            onChange={(testedFolds) => change({ testedFolds })}
          />
        </div>
      )}
    </>
  );
}

function Settings(): ReactNode {
  const [form, change] = useForm();
  const { task, settings } = form;
  return (
    <>
      <Select
        label={SETTING_LABELS.column}
        value={settings.column}
        options={COLUMN_OPTIONS}
        onChange={(column) => change({ settings: { ...settings, column } })}
      />
      {task !== 'grid' && (
        <OrderFields
          of={task === 'bootstrap' ? 'Source' : undefined}
          orders={form.sourceOrders}
          onChange={(sourceOrders) => change({ sourceOrders })}
        />
      )}
      {task === 'bootstrap' && (
        <OrderFields
          of="Bootstrap"
          orders={form.bootstrapOrders}
          onChange={(bootstrapOrders) => change({ bootstrapOrders })}
        />
      )}
      {(task === 'evaluate' || task === 'bootstrap') && (
        <Check checked={form.keepsRuns} onChange={(keepsRuns) => change({ keepsRuns })}>
          Add the runs to the study
        </Check>
      )}
      {task === 'bootstrap' && (
        <Check checked={form.keepsModel} onChange={(keepsModel) => change({ keepsModel })}>
          Keep the final tagger
        </Check>
      )}
      <FileField
        label="Tagset mapping"
        hint="Optional: lines of “tag new-tag” or “word tag new-tag”. Reverted for scoring, if it can be."
        {...oneFile(form.mapping, (mapping) => change({ mapping }))}
      />
      <details>
        <summary className="muted">More settings</summary>
        <div className="lab-fields">
          <SettingField name="suffixLength" />
          <SettingField name="rareFrequency" />
          {task !== 'train' && (
            <>
              <SettingField name="maxGuessedTags" />
              <SettingField name="beam" />
              <SettingField name="folds" />
              <Select
                label={SETTING_LABELS.folding}
                value={settings.folding}
                options={FOLDING_OPTIONS}
                onChange={(folding) => change({ settings: { ...settings, folding } })}
              />
            </>
          )}
          {(task === 'bootstrap' || task === 'grid') && (
            <>
              <Select
                label="Raw format"
                value={form.rawFormat}
                options={FORMAT_OPTIONS}
                onChange={(rawFormat) => change({ rawFormat })}
              />
              <AbbreviationsField />
            </>
          )}
        </div>
      </details>
    </>
  );
}
