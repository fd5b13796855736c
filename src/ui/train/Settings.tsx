import { type ReactNode, useId } from 'react';
import { z } from 'zod';
import { MAX_FOLDS, MIN_FOLDS } from '../../corpus/folds.ts';
import {
  BACKEND_CHOICES,
  CHAR_LSTM_SIZES,
  recipeSchema,
  resolveSettings,
  sizesSchema,
  type TagSource,
  trainingSettingsSchema,
} from '../../study/training-settings.ts';
import { type Option, plainOptions, Select } from '../controls/fields.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { BACKEND_NAMES, useJobs } from '../jobs/state.ts';
import { useStudy } from '../state/study.ts';
import { changeTraining, hasDevSet, importedSystems, trainableTreebanks, useChoices } from './choices.ts';

const seedCount = z.number().int().min(1).max(20);
const foldCount = z.number().int().min(MIN_FOLDS).max(MAX_FOLDS);

const SCORING_OPTIONS = [
  { value: 'dev', label: 'Dev set' },
  { value: 'folds', label: 'k folds' },
] as const;

const PRESET_OPTIONS = [
  { value: 'paper', label: 'Paper' },
  { value: 'small', label: 'Small' },
] as const;

const RECIPE_OPTIONS = [
  { value: 'fast', label: 'Fast' },
  { value: 'paper', label: 'Paper' },
] as const;

const TAGGERS: (Option<TagSource> & { taggedBy?: string })[] = [
  { value: 'hmm', label: 'HMM tagger' },
  { value: 'neural', label: 'Neural tagger' },
  { value: 'gold', label: 'Gold tags' },
];

export function Settings(): ReactNode {
  const { training, seeds, label, alwaysFolds, folds } = useChoices();
  const backend = useJobs((state) => state.backendChoice);
  const { epochs, charSize } = resolveSettings(training);
  const charSizes = [...new Set([...CHAR_LSTM_SIZES.keys(), charSize])].sort((a, b) => a - b);
  const treebanks = trainableTreebanks(useStudy().outline);
  const hasDev = treebanks.some(hasDevSet);
  const labelId = useId();
  return (
    <>
      <div className="settings">
        <NumberField
          label="Epochs"
          term="epoch"
          value={epochs}
          schema={trainingSettingsSchema.shape.epochs}
          onChange={(epochs) => changeTraining({ epochs })}
        />
        <NumberField
          label="Seeds"
          term="seed"
          value={seeds}
          schema={seedCount}
          onChange={(seeds) => useChoices.setState({ seeds })}
        />
        <Select
          label="Scored by"
          term="dev set"
          value={alwaysFolds || !hasDev ? 'folds' : 'dev'}
          options={hasDev ? SCORING_OPTIONS : SCORING_OPTIONS.slice(1)}
          onChange={(scoring) => useChoices.setState({ alwaysFolds: scoring === 'folds' })}
        />
        {(alwaysFolds || !treebanks.every(hasDevSet)) && (
          <NumberField
            label="Folds"
            term="cross-validation"
            value={folds}
            schema={foldCount}
            onChange={(folds) => useChoices.setState({ folds })}
          />
        )}
        <Select
          label="Sizes"
          term="sizes"
          value={training.preset ?? 'paper'}
          options={PRESET_OPTIONS}
          onChange={(preset) => changeTraining({ preset, ...unset(sizesSchema) })}
        />
        <Select
          label="Characters"
          term="character model"
          value={String(charSize)}
          options={plainOptions(charSizes.map(String))}
          onChange={(size) => changeTraining({ charSize: Number(size), charLstmSize: undefined })}
        />
        <Select
          label="Recipe"
          term="recipe"
          value={training.recipe ?? 'fast'}
          options={RECIPE_OPTIONS}
          onChange={(recipe) => changeTraining({ recipe, ...unset(recipeSchema) })}
        />
        <TagSelect />
        <Select
          label="Backend"
          term="backend"
          value={backend}
          options={BACKEND_CHOICES.map((value) => ({ value, label: BACKEND_NAMES[value] }))}
          onChange={(backendChoice) => useJobs.setState({ backendChoice })}
        />
        <span className="field">
          <label htmlFor={labelId}>Label</label>
          <input
            id={labelId}
            className="input"
            placeholder="none"
            value={label}
            onChange={(event) => useChoices.setState({ label: event.target.value })}
          />
        </span>
      </div>
      <details className="all-settings">
        <summary>Every size and rate</summary>
        <EverySetting />
      </details>
    </>
  );
}

/** A change that takes back the user's own values for these settings. */
function unset(schema: z.ZodObject): Record<string, undefined> {
  return Object.fromEntries(Object.keys(schema.shape).map((name) => [name, undefined]));
}

function TagSelect(): ReactNode {
  const { tagSource, taggedBy } = useChoices();
  const imported = importedSystems(useStudy().outline);
  const sources = [
    ...TAGGERS,
    ...imported.map((system) => ({ value: 'file' as const, label: `From ${system}`, taggedBy: system })),
  ];
  const chosen = sources.findIndex((source) => source.value === tagSource && source.taggedBy === taggedBy);
  return (
    <Select
      label="Tags"
      term="predicted tags"
      value={String(chosen)}
      options={sources.map(({ label }, at) => ({ value: String(at), label }))}
      onChange={(at) =>
        useChoices.setState({ tagSource: sources[Number(at)].value, taggedBy: sources[Number(at)].taggedBy })
      }
    />
  );
}

function EverySetting(): ReactNode {
  const values = new Map(Object.entries(resolveSettings(useChoices((state) => state.training))));
  return Object.entries({ ...sizesSchema.shape, ...recipeSchema.shape }).map(([name, field]) => {
    const label = field.description ?? name;
    const change = (value: string | number): void => changeTraining({ [name]: value });
    return field instanceof z.ZodEnum ? (
      <Select
        key={name}
        label={label}
        value={String(values.get(name))}
        options={plainOptions<string>(field.options)}
        onChange={change}
      />
    ) : (
      <NumberField key={name} label={label} value={Number(values.get(name))} schema={field} onChange={change} />
    );
  });
}
