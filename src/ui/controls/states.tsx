import type { ReactNode } from 'react';

interface EmptyProps {
  title: string;
  /** What to do next. */
  children?: ReactNode;
  action?: ReactNode;
}

export function Empty({ title, children, action }: EmptyProps): ReactNode {
  return (
    <div className="state">
      <strong>{title}</strong>
      {children && <p className="muted">{children}</p>}
      {action}
    </div>
  );
}

export function Loading({ children = 'Loading…' }: { children?: ReactNode }): ReactNode {
  return (
    <div className="state loading muted" role="status">
      {children}
    </div>
  );
}

export function TryAgain({ run }: { run(): unknown }): ReactNode {
  return (
    <button type="button" className="button" onClick={() => run()}>
      Try again
    </button>
  );
}

export function Failed({ message, retry }: { message: string; retry?: () => unknown }): ReactNode {
  return (
    <div role="alert">
      <Empty title="This could not be shown" action={retry && <TryAgain run={retry} />}>
        {message}
      </Empty>
    </div>
  );
}

/** In place of what a saved report cannot offer. */
export function NeedsText(): ReactNode {
  return (
    <Empty title="This needs the sentences">
      A saved report holds counts and no text. Drop the gold files and outputs that it was made from.
    </Empty>
  );
}

interface NoteProps {
  tone?: 'info' | 'warning' | 'error';
  action?: ReactNode;
  children: ReactNode;
}

export function Note({ tone = 'info', action, children }: NoteProps): ReactNode {
  return (
    <div className={`note ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      <p>{children}</p>
      {action}
    </div>
  );
}
