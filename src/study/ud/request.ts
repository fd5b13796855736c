import { InputError } from '../../base/errors.ts';

const PAUSES_MS = [500, 2000];
/** A connection that has been silent for this long is given up. */
const SILENCE_MS = 30_000;

export interface Transfer {
  signal?: AbortSignal;
  method?: 'HEAD';
  /** Called with all that has come so far. It starts again from 0 if the transfer does. */
  onBytes?: (bytes: number) => void;
}

/** GitHub allows an address only so many requests an hour. */
export class Rationed extends InputError {}

/** The server could not be reached, or failed. Nothing is wrong with what was asked for. */
export class Unreachable extends InputError {}

async function attempt(url: URL, { signal, method, onBytes }: Transfer): Promise<[Response, Blob]> {
  const silence = new AbortController();
  const listen = (): ReturnType<typeof setTimeout> => setTimeout(() => silence.abort(), SILENCE_MS);
  let timer = listen();
  let bytes = 0;
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      clearTimeout(timer);
      timer = listen();
      bytes += chunk.length;
      onBytes?.(bytes);
      controller.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(url, {
      signal: AbortSignal.any([silence.signal, ...(signal ? [signal] : [])]),
      method,
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
    });
    return [response, await new Response(response.body?.pipeThrough(counting)).blob()];
  } finally {
    clearTimeout(timer);
  }
}

/** What is at an address, or nothing if nothing is. A transfer that fails, or is not of the size given, is tried again. */
export async function request(url: URL, transfer: Transfer, bytes?: number): Promise<Blob | undefined> {
  for (let tries = 0; ; tries++) {
    const [response, body] = await attempt(url, transfer).catch(() => []);
    transfer.signal?.throwIfAborted();
    if (response?.status === 404) return undefined;
    if (response?.status === 403 || response?.status === 429) {
      throw new Rationed(`${url.host} refuses more requests from this network for now. Try again within an hour.`);
    }
    if (response?.ok && body && body.size === (bytes ?? body.size)) return body;
    if (tries === PAUSES_MS.length) {
      if (!response) throw new Unreachable(`${url.host} could not be reached. You may be offline.`);
      const cause = response.ok ? 'sent a file of the wrong size' : `answered with error ${response.status}`;
      throw new Unreachable(`${url.host} ${cause}.`);
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSES_MS[tries]));
  }
}
