import { messageOf } from '../../base/errors.ts';
import type { ImportedFile } from '../outline.ts';
import { download, lookUp, type UdTreebank } from './download.ts';
import { folderOf, type UdRelease } from './list.ts';
import { Rationed, Unreachable } from './request.ts';

export interface OrderLine {
  wanted: UdRelease;
  treebank?: UdTreebank;
  /** Why it cannot be had, however often one tries. The rest can be downloaded without it. */
  refusal?: string;
}

/** Nothing, if the size of some file is unknown. */
export function bytesOf(lines: OrderLine[]): number | undefined {
  const files = lines.flatMap(({ treebank }) => treebank?.files ?? []);
  return files.reduce((sum, { bytes = Number.NaN }) => sum + bytes, 0) || undefined;
}

/** Several treebanks, looked up and then downloaded. A step that failed is taken again from where it stopped. */
export class UdOrder {
  readonly lines: OrderLine[];
  activity?: 'looking up' | 'downloading';
  error?: string;
  private readonly arrived = new Map<string, File>();
  private arriving = 0;
  private controller = new AbortController();

  constructor(
    wanted: UdRelease[],
    private readonly onChange: () => void,
  ) {
    this.lines = wanted.map((each) => ({ wanted: each }));
  }

  /** In bytes. */
  get received(): number {
    return [...this.arrived.values()].reduce((sum, { size }) => sum + size, this.arriving);
  }

  async lookUp(): Promise<void> {
    await this.carryOut('looking up', async (signal) => {
      for (const line of this.lines.filter(({ treebank, refusal }) => !treebank && !refusal)) {
        line.treebank = await lookUp(line.wanted, signal).catch((error) => {
          if (signal.aborted || error instanceof Unreachable || error instanceof Rationed) throw error;
          line.refusal = messageOf(error);
          return undefined;
        });
        this.onChange();
      }
    });
  }

  /** All the files, or nothing if it failed or was cancelled. */
  download(): Promise<ImportedFile[] | undefined> {
    const onBytes = (bytes: number): void => {
      this.arriving = bytes;
      this.onChange();
    };
    return this.carryOut('downloading', async (signal) => {
      for (const { wanted, treebank } of this.lines) {
        for (const file of treebank?.files ?? []) {
          const path = `${folderOf(wanted)}/${file.name}`;
          if (!this.arrived.has(path)) this.arrived.set(path, await download(wanted, file, { signal, onBytes }));
          this.arriving = 0;
        }
      }
      return Array.from(this.arrived, ([path, file]) => ({ path, file }));
    });
  }

  cancel(): void {
    this.controller.abort();
  }

  private async carryOut<Result>(
    activity: UdOrder['activity'],
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | undefined> {
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.activity = activity;
    this.error = undefined;
    this.onChange();
    try {
      return await work(signal);
    } catch (error) {
      if (!signal.aborted) this.error = messageOf(error);
      return undefined;
    } finally {
      this.activity = undefined;
      this.arriving = 0;
      this.onChange();
    }
  }
}
