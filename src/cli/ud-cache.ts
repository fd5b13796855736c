import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, quote } from '../base/errors.ts';
import { printable } from '../base/printable.ts';
import { download, licenceUrl, lookUp, type UdSet, type UdTreebank } from '../study/ud/download.ts';
import { folderOf, repositoryNamed } from '../study/ud/list.ts';
import { Unreachable } from '../study/ud/request.ts';
import { diskFile, diskFileIfThere } from './disk-file.ts';
import { writeBlob, writeWhole } from './files.ts';
import { WORK } from './folder-lock.ts';
import { withProgress } from './progress.ts';

function adviseOffline(error: unknown): never {
  if (!(error instanceof Unreachable)) throw error;
  throw new InputError(`${error.message} Run this again, or copy the files here and name them as "train" and "dev".`);
}

/** One release of a treebank in an output folder. Each file is downloaded when it is first asked for, and only then. */
export class UdCache {
  private constructor(
    private readonly folder: string,
    readonly treebank: UdTreebank,
  ) {}

  static async open(out: string, named: string, tag: string): Promise<UdCache> {
    const repository = repositoryNamed(named);
    if (!repository) throw new InputError(`${quote(named)} is no name of a repository, such as UD_Korean-GSD`);
    const release = tag.replace(/^r/, '');
    const folder = join(out, WORK, 'ud', folderOf({ repository, release }));
    const index = join(folder, 'files.json');
    const known: UdTreebank | undefined = await readFile(index, 'utf8')
      .then(JSON.parse)
      .catch(() => undefined);
    if (known) return new UdCache(folder, known);
    const treebank = await lookUp({ repository, release }).catch(adviseOffline);
    console.error(
      `${repository} ${release} has this licence: ${printable(treebank.licence ?? 'see')} ${licenceUrl(treebank)}`,
    );
    await writeWhole(index, [JSON.stringify(treebank)]);
    return new UdCache(folder, treebank);
  }

  /** The set's parts, or none if the treebank has no such set. */
  async files(set: UdSet): Promise<File[]> {
    const files: File[] = [];
    for (const listed of this.treebank.files.filter((file) => file.set === set)) {
      const { name, bytes } = listed;
      const location = join(this.folder, name);
      if (!(await diskFileIfThere(location))) {
        const file = await withProgress(`Downloading ${name}`, (report) =>
          download(this.treebank, listed, {
            onBytes: (got) => bytes && report({ kind: 'progress', done: got / bytes }),
          }),
        ).catch(adviseOffline);
        await writeBlob(location, file);
        console.error(`Downloaded ${name}.`);
      }
      files.push(await diskFile(location, name));
    }
    return files;
  }
}
