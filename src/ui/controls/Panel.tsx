import type { ReactNode } from 'react';
import { Explained } from '../help/Term.tsx';

interface PanelProps {
  title: string;
  /** Controls at the right of the title. */
  actions?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, actions, children }: PanelProps): ReactNode {
  return (
    <section className="panel" aria-label={title}>
      <div className="panel-head">
        <h2>
          <Explained>{title}</Explained>
        </h2>
        {actions && <div className="panel-actions">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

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
