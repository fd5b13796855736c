// Published word vectors run to gigabytes, so they are read where they lie and never copied into the browser's storage.
// What is known of such a file is in its media type, which goes with it from one thread to another.

const LARGE = 'application/x-large-vectors';
const ABSENT = 'application/x-absent-vectors;key=';

export function asLargeVectors(file: File): File {
  return new File([file], file.name, { type: LARGE });
}

export function isLargeVectors(file: File): boolean {
  return file.type === LARGE;
}

/** An empty stand-in for a file that was not kept. Jobs that had it keep their keys, but cannot be run. */
export function absentFile(name: string, key: string): File {
  return new File([], name, { type: ABSENT + key });
}

export function isAbsent(file: File): boolean {
  return file.type.startsWith(ABSENT);
}

/** The key of the file that this one stands in for. */
export function absentKey(file: File): string {
  return file.type.slice(ABSENT.length);
}
