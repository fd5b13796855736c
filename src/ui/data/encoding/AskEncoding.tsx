import { lazy, type ReactNode, Suspense } from 'react';
import { useEncodingQuestion } from './question.ts';

const EncodingDialog = lazy(() => import('./EncodingDialog.tsx'));

export function AskEncoding(): ReactNode {
  const question = useEncodingQuestion((state) => state.question);
  return <Suspense>{question && <EncodingDialog {...question} />}</Suspense>;
}
