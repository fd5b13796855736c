import stringWidth from 'string-width';
import { printable } from '../../base/printable.ts';
import { markUp, numericColumns, settingsText, type Table } from './table.ts';

const GAP = '  ';

/** Aligned plain text. It has no bold, so that it reads the same in a terminal, a pipe and a log. */
export function tableToText(table: Table): string {
  const cells = markUp(table, printable, (text) => text);
  const numeric = numericColumns(table);
  const widths = table.columns.map((_, at) => cells.reduce((most, row) => Math.max(most, stringWidth(row[at])), 0));
  const pad = (text: string, at: number): string => {
    const padding = ' '.repeat(widths[at] - stringWidth(text));
    return numeric[at] ? padding + text : text + padding;
  };
  const [header, ...rows] = cells.map((row) => row.map(pad).join(GAP).trimEnd());
  const rule = widths.map((width) => '-'.repeat(width)).join(GAP);
  const settings = table.settings.length > 0 ? [`Settings: ${printable(settingsText(table))}`] : [];
  return [printable(table.title), header, rule, ...rows, ...settings, ''].join('\n');
}
