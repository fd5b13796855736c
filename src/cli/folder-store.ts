import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Files, JobResult } from '../jobs/job.ts';
import type { Store } from '../jobs/scheduler.ts';
import type { Checkpoints } from '../pipeline/checkpoint.ts';
import type { WorkEvent } from '../pipeline/events.ts';
import { Locations } from '../study/portable/locations.ts';
import { diskFileIfThere } from './disk-file.ts';
import { PARTIAL, writeBlob, writeWhole } from './files.ts';

const VERSION = 1;
const RESULT = 'result.json';
const CHECKPOINT = 'checkpoint';

const resultSchema = z.object({
  version: z.literal(VERSION),
  files: z.record(z.string(), z.object({ name: z.string(), location: z.string(), bytes: z.int() })),
  events: z.array(z.custom<WorkEvent>()),
});
type Stored = z.infer<typeof resultSchema>;

/** A job's checkpoint as a file, which the process that trains can write by itself. */
export class CheckpointFile implements Checkpoints {
  private constructor(
    readonly location: string,
    readonly last?: Blob,
  ) {}

  static async open(location: string): Promise<CheckpointFile> {
    return new CheckpointFile(location, await diskFileIfThere(location));
  }

  save(checkpoint: Blob): Promise<void> {
    return writeBlob(this.location, checkpoint);
  }
}

/**
 * Keeps each job in a folder named for its key. A job is finished once its `result.json` is there, which is written
 * last. One whose files have since been lost or cut short is done again.
 */
export class FolderStore implements Store {
  constructor(private readonly folder: string) {}

  async get(key: string): Promise<JobResult | undefined> {
    const stored = await readFile(join(this.folder, key, RESULT), 'utf8')
      .then((text) => resultSchema.parse(JSON.parse(text)))
      .catch(() => undefined);
    if (!stored) return undefined;
    const files: Files = {};
    for (const [part, { name, location, bytes }] of Object.entries(stored.files)) {
      const file = await diskFileIfThere(join(this.folder, key, location), name);
      if (file?.size !== bytes) return undefined;
      files[part] = file;
    }
    return { files, events: stored.events };
  }

  async set(key: string, { files, events }: JobResult): Promise<void> {
    const folder = join(this.folder, key);
    const locations = new Locations([RESULT, CHECKPOINT]);
    const stored: Stored = { version: VERSION, files: {}, events };
    for (const [part, file] of Object.entries(files)) {
      const location = locations.take(part);
      await writeBlob(join(folder, location), file);
      stored.files[part] = { name: file.name, location, bytes: file.size };
    }
    await writeWhole(join(folder, RESULT), [JSON.stringify(stored)]);
    const spent = (await readdir(folder)).filter((name) => name === CHECKPOINT || name.endsWith(PARTIAL));
    for (const name of spent) await rm(join(folder, name), { force: true });
  }

  checkpoints(key: string): Promise<Checkpoints> {
    return CheckpointFile.open(join(this.folder, key, CHECKPOINT));
  }
}
