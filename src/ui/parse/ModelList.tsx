import { groups } from 'd3';
import { memo, type ReactNode } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { Dropdown } from '../controls/Dropdown.tsx';
import { Check } from '../controls/fields.tsx';
import { Icon } from '../controls/Icon.tsx';
import { IconButton } from '../controls/IconButton.tsx';
import { Panel } from '../controls/Panel.tsx';
import { addressOf } from '../state/view.ts';
import { ModelCard } from './ModelCard.tsx';
import { dropModel } from './models.ts';
import { choose, type OfferedModel, OPENED, openModels } from './offered-models.ts';

interface ModelListProps {
  offered: OfferedModel[];
  inUse: OfferedModel[];
}

export const ModelList = memo(function ModelList({ offered, inUse }: ModelListProps): ReactNode {
  const open = (
    <FileTrigger allowsMultiple onSelect={(files) => openModels(Array.from(files ?? []))}>
      <Button className="button quiet">
        <Icon name="upload" />
        Open a model file
      </Button>
    </FileTrigger>
  );
  return (
    <Panel title="Models" actions={open}>
      {groups(offered, ({ group }) => group).map(([group, models]) => (
        <fieldset key={group} className="model-group" aria-label={`Models: ${group}`}>
          <legend>{group}</legend>
          {models.map((model) => (
            <ModelRow key={model.id} model={model} inUse={inUse} />
          ))}
        </fieldset>
      ))}
      <p className="caption">
        {inUse.length > 1 ? (
          `${inUse[0].name}, chosen first, splits the text for all.`
        ) : (
          <>
            Choose several to compare them, or <a href={addressOf({ view: 'train' })}>train your own</a>.
          </>
        )}
      </p>
    </Panel>
  );
});

function ModelRow({ model, inUse }: { model: OfferedModel; inUse: OfferedModel[] }): ReactNode {
  const { label, shipped, kept } = model;
  const others = inUse.filter((other) => other !== model);
  return (
    <div className="model-row">
      <Check checked={inUse.includes(model)} onChange={(on) => choose(on ? [...others, model] : others)}>
        {label}
      </Check>
      {others.length > 0 && (
        <button
          type="button"
          className="button quiet only"
          title="Use this model alone"
          onClick={() => choose([model])}
        >
          Only
        </button>
      )}
      {shipped && (
        <Dropdown icon="info" label="Card">
          <ModelCard model={shipped} />
        </Dropdown>
      )}
      {kept?.group === OPENED && (
        <IconButton icon="close" label="Remove" title="Remove" onClick={() => dropModel(kept)} />
      )}
    </div>
  );
}
