import { type CSSProperties, type ReactNode, useState } from 'react';
import type { TracedSentence } from '../../../jobs/typed-text.ts';
import { Scroll } from '../../controls/Scroll.tsx';
import { Term } from '../../help/Term.tsx';
import { ArcsSoFar } from './ArcsSoFar.tsx';
import { Candidates } from './Candidates.tsx';
import { narrate } from './narration.ts';

const GLYPHS = { SHIFT: '·', SWAP: '⇄', 'LEFT-ARC': '←', 'RIGHT-ARC': '→' };

/** One configuration at a time. After the last step comes the finished tree. */
export function Steps({ traced }: { traced: TracedSentence }): ReactNode {
  const { steps, firstWrong, trees } = traced;
  const [at, setAt] = useState(0);
  const step = steps.at(at);
  const { stack, buffer } = step ?? { stack: [], buffer: [trees.words.length] };
  const { text, tone } = narrate(traced, at);
  const cells: CSSProperties & Record<'--cells', number> = { '--cells': steps.length + 1 };
  return (
    <div className="steps">
      <div className="row">
        <span className="step-buttons">
          <button type="button" className="button" aria-disabled={at === 0} onClick={() => setAt(Math.max(0, at - 1))}>
            Back
          </button>
          <button type="button" className="button primary" aria-disabled={!step} onClick={() => step && setAt(at + 1)}>
            Forward
          </button>
        </span>
        <span className="number">{step ? `Step ${at + 1} of ${steps.length}` : `Done in ${steps.length} steps`}</span>
        {trees.gold && firstWrong === undefined && <span className="muted">No step goes wrong.</span>}
        {firstWrong !== undefined && (
          <button type="button" className="link" onClick={() => setAt(firstWrong)}>
            First goes wrong at step {firstWrong + 1}
          </button>
        )}
      </div>
      <div className="timeline" style={cells}>
        {[...steps.entries()].map(([index, each]) => (
          <span key={index} aria-hidden data-now={index === at} data-wrong={each.isWrong}>
            {GLYPHS[each.candidates[0].transition]}
          </span>
        ))}
        <span aria-hidden data-now={!step}>
          ✓
        </span>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={step ? `Step ${at + 1}: ${step.candidates[0].transition}` : 'Done'}
          // biome-ignore lint/a11y/noAutofocus: the dialog has just opened, and this gives it the arrow keys.
          autoFocus
          max={steps.length}
          value={at}
          onChange={(event) => setAt(event.target.valueAsNumber)}
        />
      </div>
      <ArcsSoFar traced={traced} at={at} />
      <div className="configuration">
        <Words kind="stack" words={stack.toReversed()} forms={trees.words} />
        <Words kind="buffer" words={buffer} forms={trees.words} />
      </div>
      <p className={`note ${tone}`} role="status">
        {text}
      </p>
      <div className="step-actions">{step && <Candidates step={step} trees={trees} />}</div>
    </div>
  );
}

/** The network sees this many words of each. */
const SEEN = { stack: 3, buffer: 1 };

/** `words` start at the top of the stack, or the front of the buffer. */
function Words({ kind, words, forms }: { kind: 'stack' | 'buffer'; words: number[]; forms: string[] }): ReactNode {
  return (
    <div data-kind={kind}>
      <h3>
        <Term of={kind}>{kind === 'stack' ? 'Stack' : 'Buffer'}</Term>
      </h3>
      <Scroll label={kind}>
        <ol>
          {words.map((word, depth) => (
            <li key={word}>
              <bdi>{forms[word] ?? 'ROOT'}</bdi>
              {depth < SEEN[kind] && <small>{`${kind[0]}${depth}`}</small>}
            </li>
          ))}
        </ol>
      </Scroll>
    </div>
  );
}
