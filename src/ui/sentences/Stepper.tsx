import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { IconButton } from '../controls/IconButton.tsx';

interface StepperProps {
  /** What is stepped through: `sentence`. */
  noun: string;
  at: number;
  total: number;
  onSelect(index: number): void;
}

const TYPING = 'input[type="search"], input[type="text"], textarea, select, [role="menu"]';

/** Previous and next, as buttons and as the keys K and J anywhere on the page. */
export function Stepper({ noun, at, total, onSelect }: StepperProps): ReactNode {
  const step = (by: number): void => {
    if (at + by >= 0 && at + by < total) onSelect(at + by);
  };
  const onKeyDown = useEffectEvent(({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
    if (ctrlKey || metaKey || altKey || (target instanceof Element && target.closest(TYPING))) return;
    if (key.toLowerCase() === 'j') step(1);
    if (key.toLowerCase() === 'k') step(-1);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
  const button = (word: string, key: string, by: number, disabled: boolean): ReactNode => (
    <IconButton
      icon="chevron"
      label={`${word} ${noun}`}
      aria-keyshortcuts={key}
      title={`${word} ${noun} (${key})`}
      disabled={disabled}
      onClick={() => step(by)}
    />
  );
  return (
    <span className="stepper">
      {button('Previous', 'K', -1, at === 0)}
      <span className="muted number small">
        {(at + 1).toLocaleString('en')} of {total.toLocaleString('en')}
      </span>
      {button('Next', 'J', 1, at === total - 1)}
    </span>
  );
}
