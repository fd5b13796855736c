/** What a parser sees of a word besides its randomly initialised embedding (Smith et al. 2018, section 3). */
export const FEATURES = ['ext', 'char', 'pos'] as const;
export type Feature = (typeof FEATURES)[number];

export interface PaperSystem {
  name: string;
  features: Feature[];
}

/** The paper's eight systems, in the order of its Table 3. */
export const PAPER_SYSTEMS: PaperSystem[] = [
  { name: 'BASELINE', features: [] },
  { name: '+EXT', features: ['ext'] },
  { name: '+CHAR', features: ['char'] },
  { name: '+POS', features: ['pos'] },
  { name: 'COMBINED', features: ['ext', 'char', 'pos'] },
  { name: '−EXT', features: ['char', 'pos'] },
  { name: '−CHAR', features: ['ext', 'pos'] },
  { name: '−POS', features: ['ext', 'char'] },
];

/** `−EXT` may be typed with a hyphen. */
export function withMinusSign(typed: string): string {
  return typed.replace(/^-/, '−');
}
