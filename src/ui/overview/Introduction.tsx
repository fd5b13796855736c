import type { ReactNode } from 'react';
import { counted } from '../../base/errors.ts';
import { Note } from '../controls/states.tsx';
import { FilePickers } from '../data/FilePickers.tsx';
import { noticesOf } from '../data/notices.ts';
import { Term } from '../help/Term.tsx';
import { showError } from '../state/activity.ts';
import { showPaper } from '../state/opening.ts';
import { useStudy } from '../state/study.ts';
import { addressOf } from '../state/view.ts';
import { SAMPLE } from '../storage/item.ts';

/** What must be known about the study before its scores are read. */
export function Introduction(): ReactNode {
  const { id, outline } = useStudy();
  if (id === SAMPLE) {
    return (
      <Note
        action={
          <div className="row">
            <button type="button" className="button" onClick={() => showPaper().catch(showError)}>
              See Smith et al. 2018
            </button>
            <FilePickers />
          </div>
        }
      >
        <strong>
          A small <Term of="model-labelled" /> sample.
        </strong>{' '}
        Drop your own gold files and parser outputs anywhere on this page. They stay on your machine.{' '}
        <Term of="HDLAS">What is HDLAS?</Term>
      </Note>
    );
  }
  const notices = noticesOf(outline);
  const unused = notices.filter(({ unused }) => unused).length;
  const summary = [
    unused > 0 && `${counted(unused, 'file')} could not be used`,
    notices.length > unused && `${counted(notices.length - unused, 'notice')} about the data`,
  ];
  return (
    <>
      {!outline.contents.live && (
        <Note>
          <strong>A saved report.</strong> It holds counts and no text, so it has no sentences, trees, intervals or
          combined filters. Drop the files that it was made from to get those.
        </Note>
      )}
      {notices.length > 0 && (
        <Note tone={unused > 0 ? 'error' : 'warning'} action={<a href={addressOf({ view: 'data' })}>See Data</a>}>
          <strong>{summary.filter(Boolean).join('; ')}.</strong> {notices[0].text.split('\n')[0]}
        </Note>
      )}
    </>
  );
}
