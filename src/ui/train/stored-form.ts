// Training with other settings replaces a system's runs, so a study's form comes back as it last trained.
import { Shelf, TRAIN_FORM } from '../storage/shelf.ts';
import { type Choices, useChoices } from './choices.ts';

const forms = new Shelf<Omit<Choices, 'treebanks'> & { treebanks: [string, boolean][] }>(TRAIN_FORM);
let shownFor: string | undefined;

export function storeForm(study: string): void {
  const choices = useChoices.getState();
  forms.put(study, '', { ...choices, treebanks: [...choices.treebanks] });
}

/** What was entered since stays, for as long as the form is that of one study. */
export function restoreForm(study: string): void {
  const form = forms.of(study).get('');
  if (form && study !== shownFor) useChoices.setState({ ...form, treebanks: new Map(form.treebanks) }, true);
  shownFor = study;
}
