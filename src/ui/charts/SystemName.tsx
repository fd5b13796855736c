import type { ReactNode } from 'react';
import { useSystemIndex } from '../state/scope.ts';
import { Swatch } from './Marker.tsx';

/** A system's name after its marker. */
export function SystemName({ name }: { name: string }): ReactNode {
  return (
    <span className="system" title={name}>
      <Swatch index={useSystemIndex()(name)} />
      <span>{name}</span>
    </span>
  );
}
