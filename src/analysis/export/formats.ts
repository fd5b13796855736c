import { tableToCsv } from './csv.ts';
import { tableToLatex } from './latex.ts';
import { tableToMarkdown } from './markdown.ts';
import type { Table } from './table.ts';

export interface TableFormat {
  label: string;
  extension: string;
  mediaType: string;
  write(table: Table): string;
}

/** The kinds of file that a table is exported as. */
export const TABLE_FORMATS = {
  csv: { label: 'CSV', extension: 'csv', mediaType: 'text/csv', write: tableToCsv },
  latex: { label: 'LaTeX', extension: 'tex', mediaType: 'application/x-tex', write: tableToLatex },
  markdown: { label: 'Markdown', extension: 'md', mediaType: 'text/markdown', write: tableToMarkdown },
} satisfies Record<string, TableFormat>;
