import type { ReactNode } from 'react';
import { universalName } from './universal-names.ts';

/** A relation or tag, spelled out under the pointer if it is one of Universal Dependencies. */
export function Abbreviation({ children }: { children: string }): ReactNode {
  return (
    <abbr className="abbreviation" title={universalName(children)}>
      {children}
    </abbr>
  );
}
