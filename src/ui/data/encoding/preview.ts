import { useEffect, useState } from 'react';
import { messageOf } from '../../../base/errors.ts';
import { readChunks } from '../../../base/input.ts';

const SHOWN_LINES = 8;
const SHOWN_CHARACTERS = 300;
const NOT_ASCII = /[^\t -~]/gu;

/** The first lines that bring a new character outside ASCII, which are those that tell one encoding from another. */
async function previewIn(file: File, encoding: string): Promise<string> {
  const decoder = new TextDecoder(encoding);
  let opening: string[] | undefined;
  for await (const chunk of readChunks(file)) {
    const lines = decoder.decode(chunk, { stream: true }).split(/[\r\n]+/);
    const seen = new Set<string>();
    const telling = lines.filter((line) => {
      const before = seen.size;
      for (const character of line.match(NOT_ASCII) ?? []) seen.add(character);
      return seen.size > before;
    });
    if (telling.length > 0) return shown(telling);
    opening ??= lines;
  }
  return shown(opening ?? []);
}

function shown(lines: string[]): string {
  const excerpt = (line: string): string =>
    line.slice(Math.max(0, line.search(NOT_ASCII) - 40)).slice(0, SHOWN_CHARACTERS);
  return lines.slice(0, SHOWN_LINES).map(excerpt).join('\n').replaceAll('\t', '   ').replaceAll('\0', '\ufffd');
}

/** Some lines of the file as they read in this encoding, or why they cannot be read. */
export function usePreview(file: File, encoding: string): string {
  const [preview, setPreview] = useState('');
  useEffect(() => {
    let isCurrent = true;
    previewIn(file, encoding)
      .catch(messageOf)
      .then((text) => isCurrent && setPreview(text));
    return () => {
      isCurrent = false;
    };
  }, [file, encoding]);
  return preview;
}
