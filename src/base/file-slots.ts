/** What stands for a file in a value: its place in the list of files. */
interface FileSlot {
  $file: number;
}

/** A copy of plain data, with whatever `change` gives in the place of each part for which it gives anything. */
function mapParts(value: unknown, change: (part: object) => unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const changed = change(value);
  if (changed !== undefined) return changed;
  if (Array.isArray(value)) return value.map((part) => mapParts(part, change));
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, mapParts(part, change)]));
}

/** Splits plain data that has files anywhere inside into the files and the rest. */
export function takeFiles(whole: unknown): { value: unknown; files: File[] } {
  const files: File[] = [];
  const slotFor = (file: File): FileSlot => ({
    $file: files.includes(file) ? files.indexOf(file) : files.push(file) - 1,
  });
  return { value: mapParts(whole, (part) => (part instanceof File ? slotFor(part) : undefined)), files };
}

/** Undoes `takeFiles`. */
export function putFiles(value: unknown, files: File[]): unknown {
  return mapParts(value, (part) => ('$file' in part && typeof part.$file === 'number' ? files[part.$file] : undefined));
}
