import { type Column, commentValue, constantColumn, type Treebank } from '../corpus/treebank.ts';
import { sentenceColumn } from './columns.ts';

/** More names than this are those of documents, not of genres. */
const MAX_GENRES = 30;
const UNKNOWN = 'unknown';

/** A comment holds for the sentences after it too, until the next of its kind. Nothing, if none has it. */
function commentValues(gold: Treebank, key: string): string[] | undefined {
  if (!gold.comments.some((comments) => comments.includes(key))) return undefined;
  let value = UNKNOWN;
  return gold.comments.map((_, sentence) => {
    value = commentValue(gold, sentence, key) ?? value;
    return value;
  });
}

function identifiers(gold: Treebank, source: string): string[] | undefined {
  return commentValues(gold, source === 'newdoc' ? 'newdoc id' : 'sent_id');
}

function partsOf(ids: string[], part: number): string[] {
  return ids.map((id) => id.split(/[-_./:]+/, part)[part - 1] ?? UNKNOWN);
}

/** `# meta::genre`, or else the first part of an identifier that names a few genres, as `weblog-…` does. */
function findGenres(gold: Treebank): string[] | undefined {
  const declared = commentValues(gold, 'meta::genre');
  if (declared) return declared;
  for (const source of ['newdoc', 'sent_id']) {
    const ids = identifiers(gold, source) ?? [];
    for (const part of [1, 2]) {
      const genres = partsOf(ids, part);
      const names = [...new Set(genres)];
      const areWords = names.every((name) => /^\p{L}{2,}$/u.test(name));
      if (areWords && names.length > 1 && names.length <= MAX_GENRES) return genres;
    }
  }
  return undefined;
}

/** `data/news.tt.gz` holds the genre `news`. */
export function fileGenre({ file, wordCount }: Treebank): Column {
  return constantColumn(file.replace(/^.*[/\\]|\.\w+(\.gz)?$/gi, ''), wordCount);
}

/** `rule` is what follows `genre:` in the dimension's name, or nothing. */
export function genreColumn(gold: Treebank, rule?: string): Column | undefined {
  if (rule === 'file') return fileGenre(gold);
  const [source, part = 1] = rule?.split(':') ?? [];
  const ids = source === undefined ? undefined : identifiers(gold, source);
  const genres = source === undefined ? findGenres(gold) : ids && partsOf(ids, Number(part));
  return genres && sentenceColumn(gold, genres);
}
