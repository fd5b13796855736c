import './parse.css';
import type { ReactNode } from 'react';
import { Panel } from '../controls/Panel.tsx';
import { Empty } from '../controls/states.tsx';
import { AnnotateFile } from './AnnotateFile.tsx';
import { FormatSelect } from './FormatSelect.tsx';
import { ModelList } from './ModelList.tsx';
import { type OfferedModel, useOfferedModels } from './offered-models.ts';
import { SAMPLES, type Sample } from './samples.ts';
import { TypedTrees } from './TypedTrees.tsx';
import { replaceText, showSample, useTyped } from './typed.ts';

export default function Parse(): ReactNode {
  const { offered, inUse } = useOfferedModels();
  return (
    <div className="parse">
      <Typing models={inUse} />
      <div className="stack">
        <ModelList offered={offered} inUse={inUse} />
        <AnnotateFile models={inUse} />
      </div>
    </div>
  );
}

/** While the box is empty, the first sample stands in for the text. */
function Typing({ models }: { models: OfferedModel[] }): ReactNode {
  const text = useTyped((state) => state.text);
  const format = useTyped((state) => state.format);
  const code = models.findLast(({ shipped }) => shipped)?.shipped?.code;
  const samples = code === undefined ? [] : SAMPLES[code];
  const shown = text === '' ? (samples.at(0)?.text ?? '') : text;
  const hint = samples.find((sample) => sample.text === shown)?.hint;
  return (
    <div className="stack">
      <Panel
        title="Text"
        actions={<FormatSelect value={format} onChange={(format) => useTyped.setState({ format })} />}
      >
        <textarea
          className="input typed-text"
          aria-label="Text to parse"
          dir="auto"
          rows={2}
          placeholder={shown || 'Type or paste a sentence'}
          spellCheck={false}
          value={text}
          onChange={({ target: { value } }) => (value === '' ? replaceText('') : useTyped.setState({ text: value }))}
        />
        {samples.length > 0 && <Samples samples={samples} shown={shown} code={code} />}
        <p className="caption">{hint ?? 'It is parsed on this machine, and sent nowhere.'}</p>
      </Panel>
      {models.length === 0 ? (
        <Empty title="Choose a model" />
      ) : (
        <TypedTrees models={models} text={shown} format={text === '' ? 'raw' : format} />
      )}
    </div>
  );
}

function Samples({ samples, shown, code }: { samples: Sample[]; shown: string; code?: string }): ReactNode {
  return (
    <fieldset className="samples" aria-label="Sample sentences">
      {samples.map(({ text, isAmbiguous }) => (
        <button key={text} type="button" aria-pressed={text === shown} onClick={() => showSample(text)}>
          <span lang={code}>{text}</span>
          {isAmbiguous && <small> ambiguous</small>}
        </button>
      ))}
    </fieldset>
  );
}
