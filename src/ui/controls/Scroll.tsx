import type { ReactNode } from 'react';

/** A box that scrolls, from the keyboard too, when what it holds is too large. */
export function Scroll({
  label,
  maxHeight,
  children,
}: {
  label: string;
  maxHeight?: number;
  children: ReactNode;
}): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: only a focusable box scrolls from the keyboard.
    <section className="scroll" aria-label={label} tabIndex={0} style={{ maxHeight }}>
      {children}
    </section>
  );
}
