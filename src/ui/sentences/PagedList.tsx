import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from 'react';
import type { Page } from '../../analysis/source.ts';

const PAGE_STEP = 40;
const ROWS_PER_KEY = 10;
/** Enough rows around the open one for the keys to step on while the next answer is on its way. */
export const NEIGHBOURS = 41;

/** The rows to have at hand while `row` is in sight. */
export function pageAround(row: number): Required<Page> {
  return { offset: Math.max(0, Math.floor(row / PAGE_STEP) - 1) * PAGE_STEP, limit: 3 * PAGE_STEP };
}

/** A row of the whole list, from the first of these pages that has it. */
export function rowIn<Row>(index: number, ...pages: ({ offset: number; rows: Row[] } | undefined)[]): Row | undefined {
  return pages.map((page) => page?.rows[index - page.offset]).find(Boolean);
}

interface PagedListProps {
  label: string;
  total: number;
  rowHeight: number;
  selected: number;
  /** Nothing, for a row that has not come yet. */
  row(index: number): ReactNode;
  onSelect(index: number): void;
  /** Tells which page the rows in sight lie in. */
  onPage(page: Required<Page>): void;
}

/** A list of any length, of which only the rows in sight are on the page. It keeps the selected one in sight. */
export function PagedList({ label, total, rowHeight, selected, row, onSelect, onPage }: PagedListProps): ReactNode {
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: total,
    getScrollElement: () => box.current,
    estimateSize: () => rowHeight,
    overscan: 4,
  });
  const items = rows.getVirtualItems();
  const { offset, limit } = pageAround(items[0]?.index ?? 0);
  useEffect(() => onPage({ offset, limit }), [offset, limit, onPage]);
  useEffect(() => rows.scrollToIndex(selected), [rows, selected]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const target = new Map([
      ['ArrowDown', selected + 1],
      ['ArrowUp', selected - 1],
      ['PageDown', selected + ROWS_PER_KEY],
      ['PageUp', selected - ROWS_PER_KEY],
      ['Home', 0],
      ['End', total - 1],
    ]).get(event.key);
    if (target === undefined) return;
    event.preventDefault();
    onSelect(Math.max(0, Math.min(target, total - 1)));
  };

  return (
    <div
      ref={box}
      className="paged-list"
      role="listbox"
      aria-label={label}
      aria-activedescendant={items.some(({ index }) => index === selected) ? `${id}${selected}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: rows.getTotalSize() }}>
        {items.map(({ index, start }) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list keeps the focus and takes the keys.
          <div
            key={index}
            id={`${id}${index}`}
            role="option"
            aria-selected={index === selected}
            aria-posinset={index + 1}
            aria-setsize={total}
            style={{ top: start, height: rowHeight }}
            onClick={() => onSelect(index)}
          >
            {row(index) ?? <span className="muted">Loading…</span>}
          </div>
        ))}
      </div>
    </div>
  );
}
