import { type ReactNode, useEffect, useState } from 'react';
import { droppedFiles } from '../data/dropped.ts';
import { useDrop } from '../state/drop-target.ts';
import { addFiles } from '../state/opening.ts';

/** Takes files and folders that are dropped anywhere on the page, except on a field that takes them itself. */
export function DropAnywhere(): ReactNode {
  // Every element that is entered is left again, so the count is zero once the pointer is out of the window.
  const [depth, setDepth] = useState(0);
  const invitation = useDrop((state) => state.target?.invitation);
  useEffect(() => {
    const listening = new AbortController();
    const on = (
      type: 'dragenter' | 'dragleave' | 'dragover' | 'drop',
      handle?: (data: DataTransfer, target: unknown) => void,
    ): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle?.(event.dataTransfer, event.target);
      };
      window.addEventListener(type, listener, { signal: listening.signal });
    };
    on('dragenter', () => setDepth((depth) => depth + 1));
    on('dragleave', () => setDepth((depth) => Math.max(depth - 1, 0)));
    on('dragover');
    on('drop', (data, target) => {
      setDepth(0);
      if (target instanceof Element && target.closest('[data-takes-files]')) return;
      droppedFiles(data).then(async (files) => {
        if (!useDrop.getState().target?.take(files.map(({ file }) => file))) await addFiles(files);
      });
    });
    return () => listening.abort();
  }, []);

  return (
    depth > 0 && (
      <div className="drop-cover state">
        <strong>{invitation ?? 'Drop gold files, outputs, training files, folders or a zip'}</strong>
        <p className="muted">They are read on this machine and sent nowhere.</p>
      </div>
    )
  );
}
