/** The number classes of HunPos, in any script's digits: `1984`, `3.`, `1,000` or `12:30`, and `21st` or `B52`. */
const NUMBER_CLASSES = [/^\p{Nd}+$/u, /^\p{Nd}+\.$/u, /^[\p{Nd}.,:/-]+\p{Nd}$/u, /\p{Nd}/u];
const NO_LETTER = /^\P{L}*$/u;
const ALL_CAPITALS = /^(?!.*\p{Ll})\P{Lu}*\p{Lu}\P{Lu}*\p{Lu}/u;
const SOME_CAPITAL = /[\p{Lu}\p{Lt}]/u;
/** The first that matches is a form's shape. Shape 0 is the rest: lower case, and scripts without case. */
const SHAPES = [...NUMBER_CLASSES, NO_LETTER, ALL_CAPITALS, SOME_CAPITAL];
const PLAIN = /^[\p{Ll}\p{Lo}]+$/u;

export const SHAPE_COUNT = SHAPES.length + 1;

/** A form's class by its digits and case, from 0 up to `SHAPE_COUNT`. */
export function shapeOf(form: string): number {
  return PLAIN.test(form) ? 0 : SHAPES.findIndex((shape) => shape.test(form)) + 1;
}
