import { Undecodable } from '../../../base/encoding.ts';
import { asInput } from '../../../base/input.ts';
import { inUtf8, readLines } from '../../../base/lines.ts';
import { askEncoding } from './question.ts';

/** Any other fault is left for the file's own reader to report. */
function isUndecodable(file: File): Promise<boolean> {
  return readLines(file, () => undefined).then(
    () => false,
    (error) => error instanceof Undecodable,
  );
}

/** The files in UTF-8, once the user has named the encoding of any that are not. None, if the user gives up. */
export async function asUtf8(files: File[]): Promise<File[]> {
  const others: File[] = [];
  for (const file of files) if (await isUndecodable(file)) others.push(file);
  if (others.length === 0) return files;
  const encoding = await askEncoding(others);
  if (!encoding) return [];
  const convert = (file: File): Promise<File> => inUtf8(asInput(file, file.name, encoding));
  return Promise.all(files.map((file) => (others.includes(file) ? convert(file) : file)));
}
