import { RELEASES, repositoryNamed, spanOf, TREEBANKS, type UdRelease } from './list.ts';

/** A line of the list to choose from. */
export interface Offer {
  repository: string;
  code?: string;
  isAvailable: boolean;
  /** Its licence, or why it is not available. */
  remark?: string;
}

/** Of a repository or a release that the list does not know, only GitHub can tell. */
export function isOffered(wanted: UdRelease): boolean {
  const isListed = TREEBANKS.some(({ repository }) => repository === wanted.repository);
  return !isListed || !RELEASES.includes(wanted.release) || spanOf(wanted) !== undefined;
}

/**
 * The treebanks whose names hold every word of the query, those with it as their code first. Without a query, all of
 * the release. A repository's name that is not in the list is offered as it stands.
 */
export function offersFor(query: string, release: string): Offer[] {
  const named = repositoryNamed(query);
  const plain = (named ?? query).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const words: string[] = plain.match(/[\p{L}\d]+/gu) ?? [];
  const offers = TREEBANKS.filter(({ repository, code }) =>
    words.every((word) => word === code || repository.toLowerCase().includes(word)),
  )
    .sort((a, b) => Number(words.includes(b.code)) - Number(words.includes(a.code)))
    .map(({ repository, code, spans }): Offer => {
      const isAvailable = isOffered({ repository, release });
      const elsewhere = `not in ${release}; first in ${spans[0].from}, last in ${spans[spans.length - 1].to}`;
      return {
        repository,
        code,
        isAvailable,
        remark: isAvailable ? spanOf({ repository, release })?.licence : elsewhere,
      };
    });
  if (words.length === 0) return offers.filter(({ isAvailable }) => isAvailable);
  if (!named || !/.-./.test(named) || offers.some(({ repository }) => repository === named)) return offers;
  return [...offers, { repository: named, isAvailable: true, remark: 'not in this list; GitHub will be asked' }];
}
