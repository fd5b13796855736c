import * as z from 'zod/mini';
import { type Dimension, isDimension } from '../../analysis/dimension-names.ts';
import { WORD_METRICS } from '../../scoring/metrics.ts';

const system = z.optional(z.string());
const flag = z.optional(z.boolean());
const filter = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('category'),
    dimension: z.custom<Dimension>((name) => typeof name === 'string' && isDimension(name)),
    categories: z.array(z.string()),
    exclude: flag,
    system,
  }),
  z.object({ kind: z.literal('search'), query: z.string(), system }),
  z.object({ kind: z.literal('verdict'), metric: z.enum(WORD_METRICS), correct: z.boolean(), system }),
]);

/** Each field with its default, which also stands in for whatever a damaged link holds. */
const shared = z.object({
  /** Empty for the study that the page opened with. */
  study: z.catch(z.string(), ''),
  view: z.catch(z.string(), 'overview'),
  metric: z.catch(z.enum(WORD_METRICS), 'LAS'),
  hiddenSystems: z.catch(z.array(z.string()), []),
  hiddenTreebanks: z.catch(z.array(z.string()), []),
  /** Empty until one is chosen. */
  baseline: z.catch(z.string(), ''),
  filters: z.catch(z.array(filter), []),
  average: z.catch(z.enum(['macro', 'micro']), 'macro'),
  switches: z.catch(z.object({ subtypes: flag, ignorePunctuation: flag, ignoreCase: flag, fiveBestEpochs: flag }), {}),
});

export interface ViewState extends z.infer<typeof shared> {
  /** The choices of single views, by name. */
  params: Record<string, string>;
}

const DEFAULTS = new Map<string, unknown>(Object.entries(shared.parse({})));

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The state is kept after the `#`, which a browser never sends to the server. */
export function readAddress(hash: string): ViewState {
  const entries = [...new URLSearchParams(hash.slice(1))];
  const fields = entries.map(([name, text]) => [name, typeof DEFAULTS.get(name) === 'object' ? parseJson(text) : text]);
  const params = Object.fromEntries(entries.filter(([name]) => !DEFAULTS.has(name)));
  return { ...shared.parse(Object.fromEntries(fields)), params };
}

export function writeAddress({ params, ...state }: ViewState): string {
  const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
  const fields = Object.entries(state).filter(([name, value]) => asText(value) !== asText(DEFAULTS.get(name)));
  const entries = [...fields, ...Object.entries(params).filter(([, value]) => value !== '')];
  return `#${new URLSearchParams(entries.map(([name, value]) => [name, asText(value)]))}`;
}
