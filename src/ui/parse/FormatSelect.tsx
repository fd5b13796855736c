import type { ReactNode } from 'react';
import type { TextFormat } from '../../corpus/read-unparsed.ts';
import { type Option, Select } from '../controls/fields.tsx';

const OPTIONS: Option<TextFormat | 'auto'>[] = [
  { value: 'auto', label: 'Automatic' },
  { value: 'raw', label: 'Raw text' },
  { value: 'tokenised', label: 'Tokenised text' },
  { value: 'conllu', label: 'CoNLL-U' },
];

interface FormatSelectProps {
  /** None, for the format to be told from the text. */
  value?: TextFormat;
  onChange(format?: TextFormat): void;
}

export function FormatSelect({ value, onChange }: FormatSelectProps): ReactNode {
  return (
    <Select
      label="Read as"
      value={value ?? 'auto'}
      options={OPTIONS}
      onChange={(format) => onChange(format === 'auto' ? undefined : format)}
    />
  );
}
