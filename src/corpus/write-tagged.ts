import { IntList } from '../base/int-list.ts';
import { withRoom } from '../base/with-room.ts';
import type { Column, Treebank } from './treebank.ts';

const TAB = 9;
const LINE_FEED = 10;
const MAX_BYTES_PER_UNIT = 3;

const encoder = new TextEncoder();

/** A column's values in UTF-8, end to end. */
class Spellings {
  private bytes = new Uint8Array(0);
  private readonly starts = new IntList();
  /** The most bytes that one takes. */
  longest = 0;

  constructor() {
    this.starts.push(0);
  }

  /** Encodes the values that are new since the last call. */
  catchUp(values: string[]): this {
    const { starts } = this;
    for (let id = starts.length - 1; id < values.length; id++) {
      const start = starts.items[id];
      this.bytes = withRoom(this.bytes, start + MAX_BYTES_PER_UNIT * values[id].length);
      const { written } = encoder.encodeInto(values[id], this.bytes.subarray(start));
      starts.push(start + written);
      this.longest = Math.max(this.longest, written);
    }
    return this;
  }

  /** Gives where the copy ends. */
  copy(id: number, output: Uint8Array, start: number): number {
    const { bytes } = this;
    const end = this.starts.items[id + 1];
    let to = start;
    for (let from = this.starts.items[id]; from < end; from++) output[to++] = bytes[from];
    return to;
  }
}

/** The batches of a stream share their values, so each is encoded once. */
const spellings = new WeakMap<string[], Spellings>();

function spellingsOf({ values }: Column): Spellings {
  const known = spellings.get(values) ?? new Spellings();
  spellings.set(values, known);
  return known.catchUp(values);
}

/** One token a line, as form TAB tag and any further columns, with a blank line after each sentence. */
export function writeTagged(treebank: Treebank, tags: Column): Uint8Array<ArrayBuffer> {
  const { sentenceStart, form, extra } = treebank;
  const [forms, tagNames, extras] = [form, tags, extra].map(spellingsOf);
  const longestLine = forms.longest + tagNames.longest + extras.longest + 3;
  let output = new Uint8Array(12 * treebank.wordCount);
  let end = 0;
  const addText = (text: string): void => {
    output = withRoom(output, end + MAX_BYTES_PER_UNIT * text.length);
    end += encoder.encodeInto(text, output.subarray(end)).written;
  };
  for (let sentence = 0; sentence < treebank.sentenceCount; sentence++) {
    if (treebank.comments[sentence] !== '') addText(treebank.comments[sentence]);
    for (let word = sentenceStart[sentence]; word < sentenceStart[sentence + 1]; word++) {
      output = withRoom(output, end + longestLine);
      end = forms.copy(form.ids[word], output, end);
      output[end++] = TAB;
      end = extras.copy(extra.ids[word], output, tagNames.copy(tags.ids[word], output, end));
      output[end++] = LINE_FEED;
    }
    output[end++] = LINE_FEED;
  }
  addText(treebank.trailer);
  return output.subarray(0, end);
}
