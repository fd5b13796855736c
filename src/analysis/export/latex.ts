import { markUp, numericColumns, settingsText, type Table } from './table.ts';

/** Characters that LaTeX reads as commands, sets as another glyph, or (under pdfLaTeX) does not know. */
const COMMANDS = new Map([
  ...[...'#$%&_{}'].map((character): [string, string] => [character, `\\${character}`]),
  ['\\', '\\textbackslash{}'],
  ['~', '\\textasciitilde{}'],
  ['^', '\\textasciicircum{}'],
  ['<', '\\textless{}'],
  ['>', '\\textgreater{}'],
  ['|', '\\textbar{}'],
  ['`', '\\textasciigrave{}'],
  ['"', '\\texttt{\\char34}'],
  // After \\ or a rule, these would be read as its options.
  ['[', '{[}'],
  [']', '{]}'],
  ['*', '{*}'],
  ['−', '\\ensuremath{-}'],
  ['≤', '\\ensuremath{\\leq}'],
  ['≥', '\\ensuremath{\\geq}'],
  ['≠', '\\ensuremath{\\neq}'],
  ['Δ', '\\ensuremath{\\Delta}'],
]);

/** Text that LaTeX sets as it stands. Scripts other than Latin need XeLaTeX or LuaLaTeX and a font that has them. */
export function escapeLatex(text: string): string {
  const escaped = Array.from(text.replace(/\p{Cc}/gu, ' '), (character) => COMMANDS.get(character) ?? character);
  // Doubled, these would join into a dash or a quotation mark.
  return escaped.join('').replace(/([-',])(?=\1)/g, '$1\\kern0pt');
}

/** A `table` float, to be pasted or `\input` into a document that loads booktabs. */
export function tableToLatex(table: Table): string {
  const [header, ...rows] = markUp(table, escapeLatex, (text) => `\\textbf{${text}}`).map(
    (cells) => `    ${cells.join(' & ')} \\\\`,
  );
  const alignment = numericColumns(table).map((numeric) => (numeric ? 'r' : 'l'));
  const caption = table.settings.length > 0 ? `${table.title} (${settingsText(table)})` : table.title;
  return [
    '% Needs \\usepackage{booktabs}',
    '\\begin{table}',
    '  \\centering',
    `  \\caption{${escapeLatex(caption)}}`,
    `  \\begin{tabular}{${alignment.join('')}}`,
    '    \\toprule',
    header,
    '    \\midrule',
    ...rows,
    '    \\bottomrule',
    '  \\end{tabular}',
    '\\end{table}',
    '',
  ].join('\n');
}
