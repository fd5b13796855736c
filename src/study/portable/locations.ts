/** File systems take 255 bytes to a name, and a character may need four. */
const MAX_NAME = 60;

/** A name that every file system takes, that is not hidden, and that can be typed: `−EXT` becomes `-EXT`. */
export function safeName(name: string): string {
  const safe = name
    .replaceAll('−', '-')
    .replace(/[\p{Cc}<>:"/\\|?*]|^\.|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$)|__MACOSX$|$)/giu, '_');
  const characters = [...safe];
  return characters.length > MAX_NAME
    ? characters.toSpliced(MAX_NAME / 2, characters.length - MAX_NAME).join('')
    : safe;
}

/** Hands out paths that are safe to unpack anywhere, and that differ even where case is ignored. */
export class Locations {
  private readonly files = new Set<string>();
  private readonly folders = new Set<string>();

  constructor(reserved: string[] = []) {
    for (const path of reserved) this.take(path);
  }

  take(path: string): string {
    const names = path.normalize('NFC').split('/');
    let location = '';
    for (const [at, name] of names.map(safeName).entries()) {
      const isFile = at === names.length - 1;
      const isTaken = (path: string): boolean =>
        this.files.has(path.toLowerCase()) || (isFile && this.folders.has(path.toLowerCase()));
      let free = location + name;
      for (let copy = 2; isTaken(free); copy++) free = `${location}${copy}-${name}`;
      (isFile ? this.files : this.folders).add(free.toLowerCase());
      location = isFile ? free : `${free}/`;
    }
    return location;
  }
}
