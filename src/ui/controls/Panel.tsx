import { type ReactNode, useId } from 'react';

interface PanelProps {
  title: string;
  /** Controls at the right of the title. */
  actions?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, actions, children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section className="panel" aria-labelledby={id}>
      <div className="panel-head">
        <h2 id={id}>{title}</h2>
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
