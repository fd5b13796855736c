import './help.css';
import { lazy, memo, type ReactNode } from 'react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import { LateCode } from '../controls/LateCode.tsx';
import { findTerms, GLOSSARY, type TermName } from './glossary.ts';

const HdlasExample = lazy(() => import('./HdlasExample.tsx'));

/** A term of the glossary, which explains itself when it is pressed. It reads as `children`, or else as its name. */
export function Term({ of, children = of }: { of: TermName; children?: ReactNode }): ReactNode {
  return (
    <DialogTrigger>
      <Button className="term">{children}</Button>
      <Popover className="popover" placement="bottom start" offset={6}>
        <Dialog className="definition" aria-label={`What is ${of}?`}>
          <p>
            <dfn>{of}</dfn> {GLOSSARY[of].meaning}
          </p>
          <LateCode>{of === 'HDLAS' && <HdlasExample />}</LateCode>
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}

/** Plain text, with help at the terms in it. */
export const Explained = memo(function Explained({ children }: { children: string }): ReactNode {
  return findTerms(children).map(({ text, term }) =>
    term ? (
      <Term key={term} of={term}>
        {text}
      </Term>
    ) : (
      text
    ),
  );
});
