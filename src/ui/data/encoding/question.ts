import { create } from 'zustand';

export interface EncodingQuestion {
  /** The files that are not UTF-8. The first is shown. */
  files: File[];
  /** With nothing, the user has given up. */
  answer(encoding?: string): void;
}

export const useEncodingQuestion = create<{ question?: EncodingQuestion }>(() => ({}));

/** Has the user name the encoding of some files. */
export function askEncoding(files: File[]): Promise<string | undefined> {
  useEncodingQuestion.getState().question?.answer();
  return new Promise((resolve) => {
    const answer = (encoding?: string): void => {
      useEncodingQuestion.setState({ question: undefined });
      resolve(encoding);
    };
    useEncodingQuestion.setState({ question: { files, answer } });
  });
}
