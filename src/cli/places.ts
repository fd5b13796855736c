import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';

export function isSamePlace(a: string, b: string): boolean {
  return resolve(a) === resolve(b);
}

/** Whether `location` is the file or folder `named`, or lies in it. */
export function holds(named: string, location: string): boolean {
  const way = relative(named, location);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The deepest folder that holds all of these. Those on other drives have none, and get the first one's root. */
export function commonFolder(locations: string[]): string {
  const folders = locations.map((location) => dirname(resolve(location)));
  let common = folders[0] ?? '.';
  while (dirname(common) !== common && !folders.every((folder) => holds(common, folder))) common = dirname(common);
  return common;
}
