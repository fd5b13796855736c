import { createHash } from 'node:crypto';

/** React Aria writes these two style sheets into the page: for what can be pressed, and under a dialog on iOS. */
const INLINE_STYLES = [
  '@layer {\n  [data-react-aria-pressable] {\n    touch-action: pan-x pan-y pinch-zoom;\n  }\n}',
  '@layer {\n  * {\n    overscroll-behavior: contain;\n  }\n}',
];

/** Where treebanks are listed and downloaded. The page can reach no other outside address. */
const UD = [
  'https://api.github.com/repos/UniversalDependencies/',
  'https://raw.githubusercontent.com/UniversalDependencies/',
];

const hashOf = (style: string): string => `'sha256-${createHash('sha256').update(style).digest('base64')}'`;

/** The build writes it into `index.html`, so that it holds on any host. */
export const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  `style-src 'self' ${INLINE_STYLES.map(hashOf).join(' ')}`,
  // A PNG is drawn from an SVG in memory, which has its typeface inside.
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  `connect-src 'self' ${UD.join(' ')}`,
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Only as a header does a policy bind workers, or forbid framing. */
export const SERVED_POLICY = `${PAGE_POLICY}; frame-ancestors 'none'`;
