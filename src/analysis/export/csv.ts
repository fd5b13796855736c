import { csvFormatRows } from 'd3-dsv';
import { plainNumber, settingsText, styled, type Table } from './table.ts';

/** A spreadsheet runs a field that starts like a formula; an apostrophe keeps it text (OWASP, "CSV Injection"). */
function keepAsText(text: string): string {
  return /^(\s*[=+\-@]|[\t\r])/.test(text) && !/^-\d+(\.\d+)?$/.test(text) ? `'${text}` : text;
}

/**
 * One header line and rows of equal length, so that any program reads it. A figure that is not given is an empty
 * field, an interval is two more columns, a deviation one, and the settings are the last column.
 */
export function tableToCsv(table: Table): string {
  const rows = table.rows.map((row) => row.map(styled));
  const hasInterval = table.columns.map((_, at) => rows.some((row) => row[at].interval));
  const hasDeviation = table.columns.map((_, at) => rows.some((row) => row[at].deviation !== undefined));
  const header = table.columns.flatMap(({ title }, at) => [
    title,
    ...(hasInterval[at] ? [`${title} low`, `${title} high`] : []),
    ...(hasDeviation[at] ? [`${title} SD`] : []),
  ]);
  const body = rows.map((row) =>
    row.flatMap(({ value, interval = [null, null], deviation = null }, at) =>
      [value, ...(hasInterval[at] ? interval : []), ...(hasDeviation[at] ? [deviation] : [])].map((field) =>
        typeof field === 'number' ? plainNumber(field, table.columns[at]) : keepAsText(field ?? ''),
      ),
    ),
  );
  const lines = [header.map(keepAsText), ...body];
  if (table.settings.length > 0) {
    const settings = keepAsText(settingsText(table));
    for (const [at, line] of lines.entries()) line.push(at === 0 ? 'settings' : settings);
  }
  return `${csvFormatRows(lines)}\n`;
}
