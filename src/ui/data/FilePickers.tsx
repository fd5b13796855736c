import type { ReactNode } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { addFiles } from '../state/opening.ts';
import { pickedFiles } from './dropped.ts';

export function FilePickers(): ReactNode {
  const add = (files: FileList | null): Promise<void> => addFiles(pickedFiles(files));
  return (
    <div className="pickers">
      <FileTrigger allowsMultiple onSelect={add}>
        <Button className="button">Choose files</Button>
      </FileTrigger>
      <FileTrigger acceptDirectory onSelect={add}>
        <Button className="button">Choose a folder</Button>
      </FileTrigger>
    </div>
  );
}
