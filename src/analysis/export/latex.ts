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

/** About what a line of the article class holds, and what the space around a column comes to, in characters. */
const LINE_LENGTH = 70;
const COLUMN_GAP = 2;
const SHRINK_TO_FIT = '\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}';

function isWide(table: Table): boolean {
  const rows = markUp(table, String, String);
  const widthOf = (column: number): number => rows.reduce((most, cells) => Math.max(most, cells[column].length), 0);
  return table.columns.reduce((total, _, column) => total + widthOf(column) + COLUMN_GAP, 0) > LINE_LENGTH;
}

/** A `table` float, to be pasted or `\input` into a document that loads the packages that its first line names. */
export function tableToLatex(table: Table): string {
  const [header, ...rows] = markUp(table, escapeLatex, (text) => `\\textbf{${text}}`).map(
    (cells) => `    ${cells.join(' & ')} \\\\`,
  );
  const alignment = numericColumns(table).map((numeric) => (numeric ? 'r' : 'l'));
  const caption = table.settings.length > 0 ? `${table.title} (${settingsText(table)})` : table.title;
  const wide = isWide(table);
  return [
    `% Needs \\usepackage{booktabs${wide ? ',graphicx' : ''}}`,
    '\\begin{table}',
    '  \\centering',
    `  \\caption{${escapeLatex(caption)}}`,
    ...(wide ? [`  ${SHRINK_TO_FIT}{%`] : []),
    `  \\begin{tabular}{${alignment.join('')}}`,
    '    \\toprule',
    header,
    '    \\midrule',
    ...rows,
    '    \\bottomrule',
    `  \\end{tabular}${wide ? '}' : ''}`,
    '\\end{table}',
    '',
  ].join('\n');
}
