import { type ReactNode, useId, useState } from 'react';
import type { z } from 'zod';
import type { TermName } from '../help/glossary.ts';
import { Term } from '../help/Term.tsx';

interface NumberFieldProps {
  label: string;
  /** What the label explains when it is pressed. */
  term?: TermName;
  value: number;
  /** Only numbers that it accepts are passed on. */
  schema: z.ZodNumber;
  onChange(value: number): void;
}

/** Whatever is typed stays while the field has the focus; after that, it shows the value in force. */
export function NumberField({ label, term, value, schema, onChange }: NumberFieldProps): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const parse = (text: string): number | undefined => schema.safeParse(Number.parseFloat(text)).data;
  const type = (text: string): void => {
    setTyped(text);
    const number = parse(text);
    if (number !== undefined) onChange(number);
  };
  return (
    <span className="field">
      {term && <Term of={term}>{label}</Term>}
      <label htmlFor={id} className={term && 'visually-hidden'}>
        {label}
      </label>
      <input
        id={id}
        className="input number"
        type="number"
        min={schema.minValue ?? undefined}
        max={schema.maxValue ?? undefined}
        step={schema.isInt ? 1 : 'any'}
        aria-invalid={typed !== undefined && parse(typed) === undefined}
        value={typed ?? value}
        onChange={(event) => type(event.target.value)}
        onBlur={() => setTyped(undefined)}
      />
    </span>
  );
}
