import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { isEncoding } from '../base/encoding.ts';
import { quote } from '../base/errors.ts';
import { holds } from './places.ts';

/** What one `--encoding` says: of a file or a folder, or else of all text. */
interface NamedEncoding {
  name: string;
  location?: string;
}

export interface EncodingOptions {
  encoding?: NamedEncoding[];
}

function addEncoding(text: string, earlier: NamedEncoding[] = []): NamedEncoding[] {
  const equals = text.lastIndexOf('=');
  const name = text.slice(equals + 1);
  if (!isEncoding(name)) {
    throw new InvalidArgumentError(`${quote(name)} is no encoding. Give one such as latin1, koi8-r, gbk or utf-16le.`);
  }
  if (equals < 0) return [{ name }, ...earlier];
  const location = text.slice(0, equals);
  if (location !== '-' && !existsSync(location)) throw new InvalidArgumentError(`There is no file ${quote(location)}.`);
  return [{ name, location }, ...earlier];
}

export function encodingOption(): Option {
  const help = 'of text that is not UTF-8, such as latin2: of all the files, or of one file or folder';
  return new Option('--encoding <[FILE=]NAME>', help).argParser(addEncoding);
}

/** What was named for this very file, or else for the nearest folder above it. */
export function ownEncodingOf(path: string, { encoding = [] }: EncodingOptions): string | undefined {
  const own = encoding.flatMap(({ name, location }) =>
    location !== undefined && holds(location, path) ? { name, depth: resolve(location).length } : [],
  );
  return own.toSorted((a, b) => b.depth - a.depth)[0]?.name;
}

/** Nothing stands for UTF-8. */
export function encodingOf(path: string, options: EncodingOptions): string | undefined {
  return ownEncodingOf(path, options) ?? options.encoding?.find(({ location }) => location === undefined)?.name;
}
