import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { counted, InputError } from '../base/errors.ts';
import type { EvalOptions } from './eval-options.ts';
import { isSamePlace } from './places.ts';

const EXTENSION = /\.(conll\w*|cupt|txt|tsv|out|pred|zip)(\.gz)?$|\.gz$/i;

export function stem(location: string): string {
  return location === '-' ? 'stdin' : basename(resolve(location)).replace(EXTENSION, '');
}

/** File names if they differ, and otherwise the parts of the paths that do: `a/dev.conllu` is `a`. */
function namesFromPaths(locations: string[]): string[] {
  const stems = locations.map(stem);
  if (new Set(stems).size === stems.length) return stems;
  const paths = locations.map((location) => resolve(location).split(/[\\/]/));
  const isTelling = (part: string): boolean => !paths.every((parts) => parts.includes(part));
  return paths.map((parts, at) => parts.filter(isTelling).join('/').replace(EXTENSION, '') || stems[at]);
}

export interface NamedSystems {
  locations: string[];
  /** One for each location, no two alike. */
  names: string[];
  baseline?: string;
}

/** Names the files or folders that are a system each. A baseline that is not among them is added. */
export function nameSystems(
  given: string[],
  { names: chosen, baseline }: Pick<EvalOptions, 'names' | 'baseline'>,
): NamedSystems {
  if (chosen && chosen.length !== given.length) {
    throw new InputError(`--names gives ${counted(chosen.length, 'name')} for ${counted(given.length, 'system')}`);
  }
  const locations = [...given];
  let baselineAt = -1;
  if (baseline !== undefined) {
    baselineAt = given.findIndex((location) => isSamePlace(location, baseline));
    if (baselineAt < 0 && !existsSync(baseline)) baselineAt = (chosen ?? namesFromPaths(given)).indexOf(baseline);
    if (baselineAt < 0) baselineAt = locations.push(baseline) - 1;
  }
  const names = namesFromPaths(locations)
    .map((name, at) => chosen?.[at] || name)
    .map((name, at, all) => (all.indexOf(name) === at ? name : `${name} (${at + 1})`));
  return { locations, names, baseline: names[baselineAt] };
}
