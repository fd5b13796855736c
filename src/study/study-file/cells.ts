import { InputError, quote } from '../../base/errors.ts';
import { countText, LIMITS } from '../../base/limits.ts';
import { safeName } from '../portable/locations.ts';
import { PAPER_SYSTEMS, type PaperSystem, withMinusSign } from '../systems.ts';
import { resolveSettings, type TagSource, type TrainingSettings } from '../training-settings.ts';
import { choicesIn, type StudyChoices, type StudyFile, type SystemEntry, type TreebankEntry } from './schema.ts';

/** One run that a study file asks for. */
export interface Cell {
  treebank: TreebankEntry;
  system: string;
  settings: TrainingSettings;
  tagSource: TagSource;
}

interface Variant extends PaperSystem {
  choices: StudyChoices;
}

/** An entry's systems × tag sources × character sizes. A system is not varied in what it does not use. */
function* variantsOf({ system, label, tags, charSize, ...rest }: SystemEntry): Generator<Variant> {
  const named = [system].flat().flatMap((typed) => PAPER_SYSTEMS.filter(({ name }) => name === withMinusSign(typed)));
  // A label is enough for one source or size.
  const isTold = (value: unknown): boolean => label === undefined || Array.isArray(value);
  for (const { name, features } of named) {
    for (const source of features.includes('pos') ? [tags].flat() : [undefined]) {
      for (const size of features.includes('char') ? [charSize].flat() : [undefined]) {
        const remarks = [
          label,
          source && isTold(tags) && `${source === 'hmm' ? 'HMM' : source} tags`,
          size && isTold(charSize) && `characters ${size}`,
        ].filter(Boolean);
        const choices = choicesIn({ ...rest, ...(source && { tags: source }), ...(size && { charSize: size }) });
        yield { name: remarks.length > 0 ? `${name} (${remarks.join(', ')})` : name, features, choices };
      }
    }
  }
}

function lackOf({ treebank, settings: { features }, tagSource }: Cell): string | undefined {
  if (features.includes('ext') && !treebank.vectors) return '"vectors": a file, or { "text": FILE } to train them';
  if (features.includes('pos') && tagSource === 'file' && !treebank.tagged) return '"tagged": the file with its tags';
  return undefined;
}

/** Each treebank and system has a folder, whose name may have lost what told two of them apart. */
function requireOwnFolders(names: string[], file: string): void {
  const folders = new Map<string, string>();
  for (const name of names) {
    const folder = safeName(name.normalize('NFC')).toLowerCase();
    const other = folders.get(folder) ?? name;
    if (other !== name) {
      throw new InputError(`${quote(other)} and ${quote(name)} would share a folder. Rename one of them.`, { file });
    }
    folders.set(folder, name);
  }
}

/** In the order of the systems, then of the treebanks, then of the seeds. A run that is asked for twice comes once. */
export function cellsOf(study: StudyFile, file: string): Cell[] {
  const cells = new Map<string, Cell>();
  /** The seeds of a treebank and system are averaged, so they must agree in all else. */
  const recipes = new Map<string, string>();
  let asked = 0;
  const add = (cell: Cell): void => {
    if (++asked > LIMITS.studyRuns) {
      throw new InputError(`this asks for over ${countText(LIMITS.studyRuns, 'run')}. Split the study.`, { file });
    }
    const { treebank, system, settings, tagSource } = cell;
    const where = `${system} on ${quote(treebank.name)}`;
    const lack = lackOf(cell);
    if (lack) throw new InputError(`for ${where}, give that treebank ${lack}`, { file });
    if (settings.features.includes('pos') && tagSource === 'file' && treebank.test && (treebank.dev || treebank.ud)) {
      const cause = `${where} takes its tags from "tagged", which has none for the test set`;
      throw new InputError(`${cause}. Leave out "test", or choose other "tags".`, { file });
    }
    const id = JSON.stringify([treebank.name, system]);
    const recipe = JSON.stringify([{ ...settings, seed: 0 }, settings.features.includes('pos') && tagSource]);
    if ((recipes.get(id) ?? recipe) !== recipe) {
      throw new InputError(`${where} is listed twice, with other settings. Give one of them a "label".`, { file });
    }
    recipes.set(id, recipe);
    cells.set(`${id} ${settings.seed}`, cell);
  };
  for (const listed of study.systems) {
    const entry = typeof listed === 'string' ? { system: listed } : listed;
    const treebanks = study.treebanks.filter(({ name }) => entry.treebanks?.includes(name) ?? true);
    for (const { name: system, features, choices } of variantsOf(entry)) {
      for (const treebank of treebanks) {
        const { seeds = [1], tags = 'hmm', ...rest } = { ...choicesIn(study), ...choicesIn(treebank), ...choices };
        for (const seed of seeds) {
          add({ treebank, system, settings: resolveSettings({ ...rest, features, seed }), tagSource: tags });
        }
      }
    }
  }
  const all = [...cells.values()];
  for (const names of [study.treebanks.map(({ name }) => name), all.map(({ system }) => system)])
    requireOwnFolders(names, file);
  return all;
}
