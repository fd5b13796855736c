/** The normalised form of every number. Other forms are lower-cased, so none is equal to it. */
export const NUMBER = 'NUM';

/** The form under which a word has its embedding. Only real numbers become `NUM`: `3.5` does and `3rd` does not. */
export function normaliseForm(form: string): string {
  if (/^[+\-−]?\p{Nd}+(?:[.,:/\-–\s]\p{Nd}+)*$/u.test(form)) return NUMBER;
  return form.normalize('NFC').toLowerCase().replaceAll('’', "'");
}
