/** The first that matches names a form's class. Each class has a suffix trie of its own. */
const SHAPES = [
  /^\p{Nd}+$/u,
  /^\p{Nd}+\.$/u,
  /^[\p{Nd}.,:/-]+\p{Nd}$/u,
  /\p{Nd}/u,
  /^[^\p{L}]*$/u,
  /^[^\p{Ll}]*\p{Lu}[^\p{Ll}]*\p{Lu}[^\p{Ll}]*$/u,
  /[\p{Lu}\p{Lt}]/u,
];

export function shapeOf(form: string): number {
  return SHAPES.findIndex((shape) => shape.test(form)) + 1;
}
