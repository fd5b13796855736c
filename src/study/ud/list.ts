// The treebanks of Universal Dependencies from release 2.0 on. `npm run ud-list` makes the list.
import { RELEASE } from './release.ts';
import list from './treebanks.json';

/** Releases in a row in which a treebank stayed as it was in these respects. */
interface Span {
  from: string;
  to: string;
  /** How its files' names begin: `en` at 2.0, and `en_ewt` from 2.2. */
  stem: string;
  /** As UD's table for the release has it, or else the last table before. There are none before 2.6. */
  licence?: string;
}

export interface ListedTreebank {
  /** Its present name, under which its old releases lie too. */
  repository: string;
  /** Of its language. */
  code: string;
  spans: Span[];
}

/** One treebank as it was released. */
export interface UdRelease {
  repository: string;
  /** `2.0`, for the tag `r2.0`. */
  release: string;
}

/** The oldest first. */
export const RELEASES: string[] = list.releases;
export const TREEBANKS: ListedTreebank[] = list.treebanks;

/** Smith et al. 2018, section 4.1. */
export const PAPER_TREEBANKS: UdRelease[] = [
  'Ancient_Greek-PROIEL',
  'Arabic-PADT',
  'Chinese-GSD',
  'English-EWT',
  'Finnish-TDT',
  'Hebrew-HTB',
  'Korean-GSD',
  'Russian-GSD',
  'Swedish-Talbanken',
].map((name) => ({ repository: `UD_${name}`, release: '2.0' }));

/** Nothing, if the list does not have the treebank in that release. */
export function spanOf({ repository, release }: UdRelease): Span | undefined {
  const at = RELEASES.indexOf(release.replace(/-test$/, ''));
  const spans = TREEBANKS.find((treebank) => treebank.repository === repository)?.spans;
  return spans?.find(({ from, to }) => RELEASES.indexOf(from) <= at && at <= RELEASES.indexOf(to));
}

/** The repository meant by `UD_Korean-GSD`, `korean-gsd` or its address on GitHub, if the text can name one. */
export function repositoryNamed(text: string): string | undefined {
  const name = /^(?:.*UniversalDependencies\/)?(?:UD_)?([a-z][\w -]*?)(?:\.git|\/)?$/i.exec(text.trim())?.[1];
  if (name === undefined) return undefined;
  const typed = `UD_${name.replaceAll(' ', '_')}`;
  return TREEBANKS.find(({ repository }) => repository.toLowerCase() === typed.toLowerCase())?.repository ?? typed;
}

/** `Ancient Greek PROIEL`. */
export function titleOf(repository: string): string {
  return repository.replace(/^UD_/, '').replace(/[_-]/g, ' ');
}

export function isRelease(text: string): boolean {
  return RELEASE.test(text);
}

/** What its files are kept under. */
export function folderOf({ repository, release }: UdRelease): string {
  return `${repository}-r${release}`;
}
