import { counted, InputError, type Place } from '../base/errors.ts';
import { countText, LIMITS } from '../base/limits.ts';

/** A dot as in `e.g.` or `1.2.3` stays within a token, so it ends no run. */
const RUN = new RegExp(
  String.raw`(?:[^\s\p{Sentence_Terminal}]|(?<=[\p{Lu}\p{Ll}\p{Nd}])\.){1,${LIMITS.unspacedCharacters + 1}}`,
  'gu',
);

export function requireBoundedText(characters: number, file: string): void {
  if (characters <= LIMITS.textCharacters) return;
  throw new InputError(`this text has over ${countText(LIMITS.textCharacters, 'character')}. Split it.`, { file });
}

/** For whatever is to be tokenised. */
export function requireBoundedRuns(text: string, place: Place): void {
  const most = LIMITS.unspacedCharacters;
  if (text.length <= most || !text.match(RUN)?.some(({ length }) => length > most)) return;
  throw new InputError(
    `this has over ${counted(most, 'character')} with no space or full stop between them. Split it.`,
    place,
  );
}
