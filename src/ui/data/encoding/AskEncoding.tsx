import { lazy, type ReactNode } from 'react';
import { LateCode } from '../../controls/LateCode.tsx';
import { useEncodingQuestion } from './question.ts';

const EncodingDialog = lazy(() => import('./EncodingDialog.tsx'));

export function AskEncoding(): ReactNode {
  const question = useEncodingQuestion((state) => state.question);
  return (
    question && (
      <LateCode onFailure={() => question.answer()}>
        <EncodingDialog {...question} />
      </LateCode>
    )
  );
}
