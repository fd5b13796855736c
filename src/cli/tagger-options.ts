import type { Command } from 'commander';
import { readAbbreviations } from '../corpus/abbreviations.ts';
import { readTagRules, type TagRule } from '../study/tag-rules.ts';
import {
  DEFAULT_SEARCH,
  DEFAULT_TAGGER_SETTINGS,
  searchSchema,
  taggerSettingsSchema,
} from '../study/tagger-settings.ts';
import type { EncodingOptions } from './encodings.ts';
import { openInput } from './inputs.ts';
import { addSettingOptions } from './setting-options.ts';

/** Those of HunPos. */
const SHORT_FLAGS = {
  tagOrder: '-t',
  emissionOrder: '-e',
  suffixLength: '-s',
  rareFrequency: '-f',
  maxGuessedTags: '-g',
  beam: '-b',
};

export const TAGGED_FILES = 'CoNLL-U, or form TAB tag on each line';
export const MAP_HELP = 'a change of tagset: lines of "tag new-tag" or "word tag new-tag"';
export const ABBREVIATIONS_HELP = 'forms such as "Mr.", one to a line, besides those of the tagged corpus';

export function addLearningOptions(command: Command): void {
  addSettingOptions(command, taggerSettingsSchema, { ...DEFAULT_TAGGER_SETTINGS }, SHORT_FLAGS);
}

export function addSearchOptions(command: Command): void {
  addSettingOptions(command, searchSchema, DEFAULT_SEARCH, SHORT_FLAGS);
}

export async function readListed(path: string | undefined, options: EncodingOptions): Promise<string[]> {
  return path === undefined ? [] : readAbbreviations(await openInput(path, options));
}

export async function readRules(path: string | undefined, options: EncodingOptions): Promise<TagRule[]> {
  return path === undefined ? [] : readTagRules(await openInput(path, options));
}
