import type { ReactNode } from 'react';
import type { z } from 'zod';
import type { RawFormat } from '../../corpus/read-raw.ts';
import { type LabSettings, labSettingsSchema, MAX_ORDER, type Orders } from '../../study/tagger-settings.ts';
import { type Option, plainOptions, Select } from '../controls/fields.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { FileField, oneFile } from './FileField.tsx';
import { useForm } from './form.ts';
import { SETTING_LABELS } from './requests.ts';

export const FORMAT_OPTIONS: Option<RawFormat>[] = [
  { value: 'auto', label: 'Tell from the file' },
  { value: 'text', label: 'Running text' },
  { value: 'sentences', label: 'Tokenised, a sentence a line' },
  { value: 'tokens', label: 'A token a line, or CoNLL-U' },
];

const ORDER_OPTIONS = plainOptions(Array.from({ length: MAX_ORDER }, (_, at) => String(at + 1)));

interface OrderFieldsProps {
  /** Whose orders they are, where there are two pairs. */
  of?: string;
  orders: Orders;
  onChange(orders: Orders): void;
}

export function OrderFields({ of, orders, onChange }: OrderFieldsProps): ReactNode {
  const select = (name: keyof Orders, label: string): ReactNode => (
    <Select
      label={of ? `${of} ${label.toLowerCase()}` : label}
      value={String(orders[name])}
      options={ORDER_OPTIONS}
      onChange={(order) => onChange({ ...orders, [name]: Number(order) })}
    />
  );
  return (
    <>
      {select('emissionOrder', 'Emission order')}
      {select('tagOrder', 'Tag order')}
    </>
  );
}

type NumericSetting = {
  [Name in keyof LabSettings]: LabSettings[Name] extends number ? Name : never;
}[keyof LabSettings];

/** One of the form's settings, with its explanation as a tooltip. */
export function SettingField({ name }: { name: NumericSetting }): ReactNode {
  const [{ settings }, change] = useForm();
  const schema: z.ZodNumber = labSettingsSchema.shape[name];
  return (
    <div title={schema.description}>
      <NumberField
        label={SETTING_LABELS[name]}
        value={settings[name]}
        schema={schema}
        onChange={(value) => change({ settings: { ...settings, [name]: value } })}
      />
    </div>
  );
}

export function AbbreviationsField(): ReactNode {
  const [form, change] = useForm();
  return (
    <FileField
      label="Abbreviations"
      hint="Optional: forms such as Mr., one a line, besides those in the tagged corpus."
      {...oneFile(form.abbreviations, (abbreviations) => change({ abbreviations }))}
    />
  );
}
