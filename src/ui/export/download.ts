/** Long enough for any browser to have started reading the file. */
const KEEP_MILLISECONDS = 60_000;

/** Saves a file under its name. */
export function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}

/** `HDLAS by POS tag`, `svg` → `hdlas-by-pos-tag.svg`. */
export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['arclens'];
  return `${words.join('-').slice(0, 80)}.${extension}`;
}

/** `news.conllu.gz` → `news`. */
export function stemOf(name: string): string {
  return name.replace(/(\.\w+)?(\.gz)?$/i, '');
}
