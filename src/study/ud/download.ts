// Treebanks from github.com/UniversalDependencies. These are the only requests that arclens makes to another host.
import { z } from 'zod';
import { InputError } from '../../base/errors.ts';
import { spanOf, type UdRelease } from './list.ts';
import { Rationed, request, type Transfer, Unreachable } from './request.ts';

const OWNER = 'UniversalDependencies';
export const UD_SETS = ['train', 'dev', 'test'] as const;
export type UdSet = (typeof UD_SETS)[number];

export interface UdFile {
  name: string;
  set: UdSet;
  /** Unknown if GitHub would not list the files. */
  bytes?: number;
}

/** What a release of a treebank holds. */
export interface UdTreebank extends UdRelease {
  /** The parts of a training set are in order. */
  files: UdFile[];
  /** As the README of that release states it. */
  licence?: string;
}

const listingSchema = z.object({ tree: z.array(z.object({ path: z.string(), size: z.int().optional() })) });

function fileUrl({ repository, release }: UdRelease, name: string): URL {
  return new URL(`https://raw.githubusercontent.com/${OWNER}/${repository}/r${release}/${name}`);
}

/** For people. */
export function licenceUrl({ repository, release }: UdRelease): string {
  return `https://github.com/${OWNER}/${repository}/blob/r${release}/LICENSE.txt`;
}

/** Which set a file is of: `en-ud-dev.conllu`, `de_hdt-ud-train-a-1.conllu`. */
function setOf(name: string): UdSet | undefined {
  return UD_SETS.find((set) => new RegExp(`^\\w+-ud-${set}(-[\\w-]+)?\\.conllu$`).test(name));
}

async function listFiles(wanted: UdRelease, signal?: AbortSignal): Promise<UdFile[]> {
  const { repository, release } = wanted;
  const url = new URL(`https://api.github.com/repos/${OWNER}/${repository}/git/trees/r${release}`);
  const body = await request(url, { signal });
  if (!body) throw new InputError(`GitHub has no release ${release} of ${OWNER}/${repository}. Check both.`);
  const { tree } = await body
    .text()
    .then((text) => listingSchema.parse(JSON.parse(text)))
    .catch(() => {
      throw new Unreachable(`${url.host} sent no list of files. Does this network need a sign-in?`);
    });
  return UD_SETS.flatMap((set) =>
    tree.filter(({ path }) => setOf(path) === set).map(({ path, size }) => ({ name: path, set, bytes: size })),
  );
}

/** GitHub lists files 60 times an hour for one address, which a class or a cluster shares. The files are not so rationed. */
async function usualFiles(wanted: UdRelease, refusal: Rationed, signal?: AbortSignal): Promise<UdFile[]> {
  const stem = spanOf(wanted)?.stem;
  const files: UdFile[] = [];
  for (const set of stem ? UD_SETS : []) {
    const name = `${stem}-ud-${set}.conllu`;
    if (await request(fileUrl(wanted, name), { signal, method: 'HEAD' })) files.push({ name, set });
  }
  // A dev set with no training set before it means one in parts, whose names follow no rule.
  if (files.length === 0 || files[0].set === 'dev') throw refusal;
  return files;
}

export async function lookUp(wanted: UdRelease, signal?: AbortSignal): Promise<UdTreebank> {
  const files = await listFiles(wanted, signal).catch((error) => {
    if (error instanceof Rationed) return usualFiles(wanted, error, signal);
    throw error;
  });
  if (files.length === 0) throw new InputError(`Release ${wanted.release} of ${wanted.repository} has no data files.`);
  const read = (name: string): Promise<Blob | undefined> => request(fileUrl(wanted, name), { signal });
  const readme = (await ((await read('README.md')) ?? (await read('README.txt')))?.text()) ?? '';
  const licence = [...readme.matchAll(/^License: *(\S.*)$/gm)].at(-1)?.[1].trim();
  if (/^Includes text: *no/im.test(readme)) {
    throw new InputError(
      `${wanted.repository} comes without its words, for copyright. Its README says how to add them.`,
    );
  }
  return { ...wanted, files, licence };
}

export async function download(treebank: UdRelease, { name, bytes }: UdFile, transfer: Transfer): Promise<File> {
  const body = await request(fileUrl(treebank, name), transfer, bytes);
  if (!body) throw new InputError(`GitHub no longer has ${name} in ${treebank.repository}.`);
  return new File([body], name);
}
