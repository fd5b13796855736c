import { useEffect } from 'react';
import { create } from 'zustand';

/** A view's own use for dropped files. */
export interface DropTarget {
  /** Shown while files are dragged. */
  invitation: string;
  /** Whether it has taken them. If not, they go to the study. */
  take(files: File[]): boolean;
}

export const useDrop = create<{ target?: DropTarget }>(() => ({}));

/** Offers dropped files to `target` first, for as long as the component is shown. */
export function useDropTarget(target: DropTarget): void {
  useEffect(() => {
    useDrop.setState({ target });
    return () => useDrop.setState({ target: undefined });
  }, [target]);
}
