/** An input whose bytes arrive in chunks of the given sizes, over and over. */
export function inChunks(content: string | Uint8Array, sizes: number[]) {
  const bytes = Buffer.from(content);
  const stream = () =>
    new ReadableStream({
      start(controller) {
        for (let at = 0, chunk = 0; at < bytes.length; at += sizes[chunk++ % sizes.length]) {
          controller.enqueue(new Uint8Array(bytes.subarray(at, at + sizes[chunk % sizes.length])));
        }
        controller.close();
      },
    });
  return { name: 'chunks', stream };
}
