import type { z } from 'zod';
import { InputError, messageOf } from './errors.ts';
import type { Input } from './input.ts';
import { readText } from './lines.ts';
import { printable } from './printable.ts';

export async function readJson(input: Input): Promise<unknown> {
  return parseJson(await readText(input), input.name);
}

/** A slip is refused with its line. */
export function parseJson(whole: string, file: string): unknown {
  const text = whole.trimEnd();
  try {
    return JSON.parse(text);
  } catch (error) {
    const [, cause = messageOf(error), position] = /^(.*) in JSON at position (\d+)/.exec(messageOf(error)) ?? [];
    const line = position === undefined ? undefined : text.slice(0, Number(position)).split('\n').length;
    throw new InputError(`not valid JSON (${printable(cause.replace(/\s+/g, ' '))})`, { file, line });
  }
}

/** `treebanks[0].train: …`. Where a value may take several forms, it speaks of the form that came closest. */
export function describeIssue(issue: z.core.$ZodIssue, above: PropertyKey[] = []): string {
  const path = [...above, ...issue.path];
  if (issue.code === 'invalid_union') {
    const closest = issue.errors.find(([first]) => first.path.length > 0 || first.code === 'unrecognized_keys');
    if (closest) return describeIssue(closest[0], path);
  }
  const where = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  return printable(where === '' ? issue.message : `${where.replace(/^\./, '')}: ${issue.message}`);
}
