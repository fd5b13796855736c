import type { ReactNode } from 'react';

interface EntryProps {
  label: string;
  value: string;
  type?: 'number';
  list?: string;
  onCommit(value: string): void;
}

/** Text that counts once it is left or Enter is pressed. Escape, or an entry that cannot be used, brings the old one back. */
export function Entry({ label, value, type, list, onCommit }: EntryProps): ReactNode {
  const commit = (input: HTMLInputElement): void => {
    const entered = input.value.trim();
    if (entered === '' || !input.validity.valid) input.value = value;
    else if (entered !== value) onCommit(entered);
  };
  return (
    <input
      key={value}
      className="input"
      aria-label={label}
      type={type}
      min={type && 0}
      list={list}
      spellCheck={false}
      defaultValue={value}
      onBlur={({ currentTarget }) => commit(currentTarget)}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Enter') currentTarget.blur();
        if (key === 'Escape') currentTarget.value = value;
      }}
    />
  );
}
