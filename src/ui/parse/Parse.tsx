import './parse.css';
import { type ReactNode, useMemo } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { create } from 'zustand';
import { counted } from '../../base/errors.ts';
import { Check } from '../controls/fields.tsx';
import { Panel } from '../controls/Panel.tsx';
import { Empty, Loading, Note } from '../controls/states.tsx';
import { addressOf } from '../state/view.ts';
import { TreePanel } from '../trees/TreePanel.tsx';
import { type KeptModel, keepModel, useModels } from './models.ts';
import { useParses } from './parses.ts';

const MAX_SENTENCES_SHOWN = 20;

/** Kept out of the address: what is typed is the user's own text. Until a choice is made, the newest model parses. */
const useTyped = create<{ text: string; chosen?: string[] }>(() => ({ text: '' }));

function fullName({ group, name }: KeptModel): string {
  return `${group} ${name}`;
}

function openModels(files: FileList | null): void {
  const opened = Array.from(files ?? [], (file) => ({
    id: `${file.name} ${file.size} ${file.lastModified}`,
    group: 'Opened',
    name: file.name,
    file,
  }));
  opened.forEach(keepModel);
  useTyped.setState({ chosen: opened.map(fullName) });
}

export default function Parse(): ReactNode {
  const { models } = useModels();
  const { text, chosen } = useTyped();
  const inUse = useMemo(
    () => (chosen ? models.filter((model) => chosen.includes(fullName(model))) : models.slice(-1)),
    [models, chosen],
  );
  const open = (
    <FileTrigger allowsMultiple onSelect={openModels}>
      <Button className="button">Open a model file</Button>
    </FileTrigger>
  );
  if (models.length === 0) {
    return (
      <Empty title="There is no model to parse with yet" action={open}>
        <a href={addressOf({ view: 'train' })}>Train one</a>, or open a model that “arclens parser train” wrote.
      </Empty>
    );
  }
  const choose = (model: KeptModel, on: boolean): void => {
    const others = inUse.filter((other) => other !== model);
    useTyped.setState({ chosen: (on ? [...others, model] : others).map(fullName) });
  };
  return (
    <div className="stack">
      <Panel title="Text" actions={open}>
        <textarea
          className="input typed-text"
          aria-label="Text to parse"
          dir="auto"
          rows={3}
          placeholder="Type or paste a sentence"
          spellCheck={false}
          value={text}
          onChange={(event) => useTyped.setState({ text: event.target.value })}
        />
        {[...new Set(models.map(({ group }) => group))].map((group) => (
          <fieldset key={group} className="row model-group" aria-label={`Models: ${group}`}>
            <span className="muted">{group}</span>
            {models
              .filter((model) => model.group === group)
              .map((model) => (
                <Check key={model.name} checked={inUse.includes(model)} onChange={(on) => choose(model, on)}>
                  {model.name}
                </Check>
              ))}
          </fieldset>
        ))}
      </Panel>
      <Trees models={inUse} text={text} />
    </div>
  );
}

function Trees({ models, text }: { models: KeptModel[]; text: string }): ReactNode {
  const named = useMemo(() => {
    const isOneGroup = models.every(({ group }) => group === models[0].group);
    return models.map((model) => (isOneGroup ? model : { ...model, name: fullName(model) }));
  }, [models]);
  const { sentences, error } = useParses(named, text);
  if (models.length === 0) return <Empty title="Choose a model above" />;
  if (error) return <Note tone="error">{error}</Note>;
  if (text.trim() === '') return <Empty title="The tree follows as you type" />;
  if (!sentences) return <Loading>Loading the model…</Loading>;
  const notes = [`parsed by ${models.map(fullName).join(', ')}`];
  return (
    <>
      {sentences.slice(0, MAX_SENTENCES_SHOWN).map((sentence) => (
        <TreePanel key={sentence.name} sentence={sentence} title={`Sentence ${sentence.name}`} notes={notes} />
      ))}
      {sentences.length > MAX_SENTENCES_SHOWN && (
        <Note>
          These are the first {MAX_SENTENCES_SHOWN} of {counted(sentences.length, 'sentence')}.
        </Note>
      )}
    </>
  );
}
