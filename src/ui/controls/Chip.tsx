import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';

interface ChipProps {
  text: string;
  /** Its name for screen readers. */
  label?: string;
  onRemove(): void;
}

/** A choice in force, which a press takes back. */
export function Chip({ text, label = `Remove ${text}`, onRemove }: ChipProps): ReactNode {
  return (
    <button type="button" className="chip" aria-label={label} title={text} onClick={onRemove}>
      <span>{text}</span>
      <Icon name="close" />
    </button>
  );
}
