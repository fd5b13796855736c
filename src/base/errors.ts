import { printable } from './printable.ts';

/** Where in a user's input something was seen. */
export interface Place {
  file: string;
  line?: number;
}

/** Something that the user should know about an input that was accepted. It says what was seen and what to do. */
export interface Notice extends Partial<Place> {
  message: string;
}

/** `file:line: message`, with whichever parts are known. */
export function formatNotice({ file, line, message }: Notice): string {
  if (file === undefined) return message;
  return line === undefined ? `${file}: ${message}` : `${file}:${line}: ${message}`;
}

/** Bad input or usage. The message is complete as it stands, and is shown without a stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(cause: string, place?: Place) {
    super(formatNotice({ ...place, message: cause }));
  }
}

/** How V8, SpiderMonkey, JavaScriptCore, Node's threads and wasm say it. */
const NO_MEMORY =
  /out of memory|allocation failed|allocation size overflow|Invalid string length|(Map|Set) maximum size|\(OOM\)|enlarge memory/i;

export const OUT_OF_MEMORY = 'There was not enough memory.';

export function isOutOfMemory(error: unknown): boolean {
  return !(error instanceof Error && error.name === 'InputError') && NO_MEMORY.test(String(error));
}

export function messageOf(error: unknown): string {
  if (isOutOfMemory(error)) return OUT_OF_MEMORY;
  return error instanceof Error ? error.message : String(error);
}

/** A piece of the user's text, quoted and short enough for a message. */
export function quote(text: string): string {
  return printable(JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text));
}

/** The first few of a list. */
export function quoteSome(texts: string[]): string {
  return texts.slice(0, 5).map(quote).join(', ') + (texts.length > 5 ? ', …' : '');
}

/** `1 word`, `2,500 words`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
