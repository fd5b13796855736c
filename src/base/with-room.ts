/** The same bytes, or a longer copy of them if they are fewer than `length`. */
export function withRoom(bytes: Uint8Array<ArrayBuffer>, length: number): Uint8Array<ArrayBuffer> {
  if (length <= bytes.length) return bytes;
  const grown = new Uint8Array(2 * length);
  grown.set(bytes);
  return grown;
}
