import type { ReactNode } from 'react';

/** Strokes on a 16 × 16 grid. */
const PATHS = {
  chevron: 'm4.5 6.5 3.5 3.5 3.5-3.5',
  close: 'm4.5 4.5 7 7m0-7-7 7',
  download: 'M8 2.5v8m-3-3 3 3 3-3M3 13.5h10',
  upload: 'M8 10.5v-8m-3 3 3-3 3 3M3 13.5h10',
  table: 'M2.5 3.5h11v9h-11zm0 3h11m-11 3h11m-7-6v9',
  settings: 'M2.5 5h6m3 0h2m-11 6h2m3 0h6M10 3.5v3m-4 3v3',
  filter: 'M2.5 3.5h11L9.5 8.5v4l-3 1v-5z',
  moon: 'M13.5 9.5a5.75 5.75 0 1 1-7-7 4.95 4.95 0 0 0 7 7z',
  sun: 'M8 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM8 1.5v1m0 11v1M1.5 8h1m11 0h1M3.4 3.4l.7.7m7.8 7.8.7.7m0-9.2-.7.7m-7.8 7.8-.7.7',
  steps: 'M4 3.5v9l6-4.5zm8.5 0v9',
  info: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zm0 5.5V11m0-5.75v.01',
  swap: 'M3 5.5h10l-2.5-2.5M13 10.5H3l2.5 2.5',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" width="16" height="16" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
