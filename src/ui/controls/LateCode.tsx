import { type ReactNode, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { showError } from '../state/activity.ts';

/** Holds a `lazy` component. If its code cannot be fetched, that is reported and the rest of the page lives on. */
export function LateCode({ onFailure, children }: { onFailure?(): void; children: ReactNode }): ReactNode {
  const fail = (error: unknown): void => {
    showError(error);
    onFailure?.();
  };
  return (
    <ErrorBoundary fallback={null} onError={fail}>
      <Suspense>{children}</Suspense>
    </ErrorBoundary>
  );
}
