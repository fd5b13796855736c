import type { ImportedFile } from '../../study/outline.ts';

/** A folder gives its entries in batches, until an empty one. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

// Chromium has no global classes for these to test against.
const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

async function filesUnder(entry: FileSystemEntry): Promise<ImportedFile[]> {
  if (isFolder(entry)) {
    const visible = (await entriesOf(entry)).filter(({ name }) => !name.startsWith('.'));
    return (await Promise.all(visible.map(filesUnder))).flat();
  }
  if (!isFile(entry)) return [];
  const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
  return [{ path: entry.fullPath.slice(1), file }];
}

/** Call it during the drop event, after which the browser empties the list. */
export async function droppedFiles({ items }: DataTransfer): Promise<ImportedFile[]> {
  const found = Array.from(items, (item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesUnder(entry);
    const file = item.getAsFile();
    return file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(found)).flat();
}

/** From a file input. What lies in a picked folder's hidden folders, such as `.git`, is passed over. */
export function pickedFiles(files: FileList | null): ImportedFile[] {
  return Array.from(files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file })).filter(
    ({ path }) => !path.includes('/.'),
  );
}
