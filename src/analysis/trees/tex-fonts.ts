import { escapeLatex } from '../export/latex.ts';

interface ScriptFont {
  name: string;
  letters: string;
  declaration: string;
}

/** Scripts whose Unicode name is also that of their Noto font and of their OpenType script in fontspec. */
const NOTO_SCRIPTS =
  'Arabic Armenian Bengali Coptic Devanagari Ethiopic Georgian Gothic Gujarati Gurmukhi Hebrew Kannada Khmer Lao ' +
  'Malayalam Myanmar Sinhala Syriac Tamil Telugu Thaana Thai';

const SCRIPT_FONTS: ScriptFont[] = [
  ...NOTO_SCRIPTS.split(' ').map((name) => ({
    name,
    // The Arabic comma, question mark and vowel signs belong to no single script.
    letters: name === 'Arabic' ? '\\p{scx=Arabic}' : `\\p{sc=${name}}`,
    declaration: `{Noto Sans ${name}}[Script=${name}]`,
  })),
  {
    name: 'CJK',
    letters: '[\\p{sc=Han}\\p{sc=Hangul}\\u3000-\\u30ff\\uff00-\\uffef]',
    declaration: '{Noto Sans CJK SC}',
  },
];

const SCRIPT_RUN = new RegExp(SCRIPT_FONTS.map(({ letters }) => `(${letters}+)`).join('|'), 'gu');

/** Escaped text, with each run of a script that the main font lacks set in its own. */
export function texText(text: string): string {
  // In `deptext`, \& ends the cell.
  const escaped = escapeLatex(text).replaceAll('\\&', '\\symbol{38}');
  return escaped.replace(SCRIPT_RUN, (run, ...groups: unknown[]) => {
    const { name } = SCRIPT_FONTS[groups.indexOf(run)];
    return `{\\font${name} ${run}}`;
  });
}

/** The engine that can set `body`, and the lines of the preamble that give it the fonts. */
export function texFonts(body: string): { engine: string; preamble: string[] } {
  if (/^[\n -~¡-ÿ–—‘’“”…]*$/.test(body))
    return { engine: 'pdflatex', preamble: ['\\usepackage[T1]{fontenc}', '\\usepackage{lmodern}'] };
  const declarations = SCRIPT_FONTS.filter(({ name }) => body.includes(`{\\font${name} `)).map(
    ({ name, declaration }) => `\\newfontfamily\\font${name}${declaration}`,
  );
  return { engine: 'xelatex', preamble: ['\\usepackage{fontspec}', '\\setmainfont{Noto Sans}', ...declarations] };
}
