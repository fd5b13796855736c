// Unsigned LEB128: seven bits a byte, lowest first.
const MAX_BYTES = 5;

export function writeVarints(numbers: Int32Array): Uint8Array {
  const bytes = new Uint8Array(MAX_BYTES * numbers.length);
  let length = 0;
  for (let index = 0; index < numbers.length; index++) {
    let rest = numbers[index];
    for (; rest > 0x7f; rest >>>= 7) bytes[length++] = rest | 0x80;
    bytes[length++] = rest;
  }
  return bytes.subarray(0, length);
}

/** Bytes that end within a number give no number for it. */
export function readVarints(buffer: ArrayBuffer): Int32Array {
  const bytes = new Uint8Array(buffer);
  // The system gives memory only to the pages that are written.
  const numbers = new Int32Array(bytes.length);
  let count = 0;
  for (let at = 0, shift = 0; at < bytes.length; at++) {
    numbers[count] |= (bytes[at] & 0x7f) << shift;
    shift = bytes[at] & 0x80 ? shift + 7 : 0;
    if (shift === 0) count++;
  }
  return numbers.subarray(0, count);
}
