/** Text, a number, or `null` for a figure that is not given. */
export type Value = string | number | null;

export interface StyledCell {
  value: Value;
  bold?: boolean;
  /** The bounds of a number's interval, in the same unit. */
  interval?: readonly [low: number, high: number];
  /** A mean's standard deviation. */
  deviation?: number;
}

export type Cell = Value | StyledCell;

export interface TableColumn {
  title: string;
  /** Decimal places of its numbers. Without it they are written as they are. */
  digits?: number;
  /** Whether positive numbers get a plus sign, as differences do. */
  signed?: boolean;
}

/** A table as plain data, from which every text format is written. */
export interface Table {
  title: string;
  columns: TableColumn[];
  /** One cell per column. */
  rows: Cell[][];
  /** What a reader must know to reproduce the figures, a phrase each: `punctuation left out`. */
  settings: string[];
}

export const NOT_GIVEN = 'not given';

/** Any cell in its full form. NaN, as from 0 ÷ 0, is a figure that is not given. */
export function styled(cell: Cell): StyledCell {
  const full = typeof cell === 'object' && cell !== null ? cell : { value: cell };
  return Number.isNaN(full.value) ? { value: null } : full;
}

/** A number as a program reads it: no grouping, a hyphen for minus, and no negative zero. */
export function plainNumber(value: number, { digits }: TableColumn): string {
  return (digits === undefined ? String(value) : value.toFixed(digits)).replace(/^-(?=[0.]+$)/, '');
}

function shownNumber(value: number, column: TableColumn): string {
  const text = plainNumber(value, column);
  return column.signed && Number(text) > 0 ? `+${text}` : text.replace('-', '−');
}

/** A cell as people read it, not yet escaped. */
export function cellText(cell: Cell, column: TableColumn): string {
  const { value, interval, deviation } = styled(cell);
  if (typeof value !== 'number') return value ?? NOT_GIVEN;
  if (deviation !== undefined) return `${shownNumber(value, column)} ± ${plainNumber(deviation, column)}`;
  const bounds = interval?.map((bound) => shownNumber(bound, column)).join(', ');
  return bounds ? `${shownNumber(value, column)} [${bounds}]` : shownNumber(value, column);
}

/** Per column, whether it holds figures and so is aligned right. */
export function numericColumns({ columns, rows }: Table): boolean[] {
  return columns.map((_, at) => rows.some((row) => typeof styled(row[at]).value !== 'string'));
}

/** The header and then the rows, as text in some markup. */
export function markUp(table: Table, escapeText: (text: string) => string, bold: (text: string) => string): string[][] {
  const markUpCell = (cell: Cell, at: number): string => {
    const text = escapeText(cellText(cell, table.columns[at]));
    return styled(cell).bold && text !== '' ? bold(text) : text;
  };
  return [table.columns.map(({ title }) => escapeText(title)), ...table.rows.map((row) => row.map(markUpCell))];
}

export function settingsText({ settings }: Table): string {
  return settings.join('; ');
}
