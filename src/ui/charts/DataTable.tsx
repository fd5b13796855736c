import { max } from 'd3';
import type { ReactNode } from 'react';
import {
  type Cell,
  cellText,
  numericColumns,
  styled,
  type Table,
  type TableColumn,
} from '../../analysis/export/table.ts';
import { Scroll } from '../controls/Scroll.tsx';
import { Explained, Term } from '../help/Term.tsx';
import { SystemName } from './SystemName.tsx';

export interface DataTableProps {
  table: Table;
  /** What a click on a cell does, if anything. */
  select?(row: number, column: number): (() => void) | undefined;
  /** What a click on any cell of a row does. */
  selectRow?(row: number): void;
  /** A cell's tooltip. */
  hint?(row: number, column: number): string | undefined;
  /** The rows whose first cell is a system's name. */
  systems?: string[];
  /** A column whose figures get a bar. */
  bar?: number;
  /** Columns whose intervals may come later, and so have their room kept. */
  withIntervals?: number[];
  maxHeight?: number;
}

/** The same `Table` that is exported, on the screen. Its first column names the rows. */
export function DataTable(props: DataTableProps): ReactNode {
  const { table, select, selectRow, hint, systems, bar, withIntervals, maxHeight } = props;
  const numeric = numericColumns(table);
  const alignment = (column: number): string | undefined => (numeric[column] ? 'number' : undefined);
  const longest = bar === undefined ? 0 : (max(table.rows, (row) => Number(styled(row[bar]).value)) ?? 0);

  const drawCell = (cell: Cell, row: number, column: number): ReactNode => {
    const { value } = styled(cell);
    const action = selectRow && column === 0 ? () => selectRow(row) : select?.(row, column);
    const content =
      column === 0 && typeof value === 'string' && systems?.includes(value) ? (
        <SystemName name={value} />
      ) : (
        <Figure cell={cell} column={table.columns[column]} keepRoom={withIntervals?.includes(column)} />
      );
    const Tag = column === 0 ? 'th' : 'td';
    return (
      <Tag
        key={column}
        scope={column === 0 ? 'row' : undefined}
        className={alignment(column)}
        title={hint?.(row, column)}
      >
        {action ? (
          <button type="button" className={selectRow ? 'cell whole-row' : 'cell'} onClick={action}>
            {content}
          </button>
        ) : (
          content
        )}
        {column === bar && (
          <span className="bar">
            <span style={{ width: `${longest > 0 ? (100 * Math.max(Number(value), 0)) / longest : 0}%` }} />
          </span>
        )}
      </Tag>
    );
  };

  return (
    <Scroll label={`${table.title}, as a table`} maxHeight={maxHeight}>
      <table className="table data-table">
        <thead>
          <tr>
            {[...table.columns.entries()].map(([at, { title }]) => (
              <th key={at} scope="col" className={alignment(at)}>
                <Explained>{title}</Explained>
                {withIntervals?.includes(at) && (
                  <span className="interval">
                    <Term of="95% interval" />
                  </span>
                )}
                {at === bar && <span className="bar" />}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...table.rows.entries()].map(([row, cells]) => (
            <tr key={row}>{cells.map((cell, column) => drawCell(cell, row, column))}</tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}

function Figure({ cell, column, keepRoom }: { cell: Cell; column: TableColumn; keepRoom?: boolean }): ReactNode {
  const { value, bold, interval, deviation } = styled(cell);
  const isCount = typeof value === 'number' && !column.digits && !column.signed;
  const text = isCount ? Math.round(value).toLocaleString('en') : cellText(value, column);
  const bounds = interval?.map((bound) => cellText(bound, column)).join(', ');
  return (
    <>
      {bold ? <strong>{text}</strong> : <bdi className={value === null ? 'muted' : undefined}>{text}</bdi>}
      {deviation !== undefined && <span className="muted small"> ± {cellText(deviation, column)}</span>}
      {(bounds || keepRoom) && <span className="interval"> {bounds && `[${bounds}]`}</span>}
    </>
  );
}
