import { type FormEvent, type ReactNode, useState } from 'react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import { parseSearch } from '../../analysis/search.ts';
import { messageOf } from '../../base/errors.ts';
import { openSentences } from '../state/view.ts';

const EXAMPLES = [
  ['deprel=obl head.upos=VERB pred.deprel=nmod', 'gold obl under a verb, predicted nmod'],
  ['*ing', 'a form that ends in -ing'],
  ['lemma=be|have', 'either lemma'],
  ['upos=NOUN pred.upos!=NOUN', 'a noun that was tagged otherwise'],
  ['Number=Plur LAS=wrong', 'a plural with a wrong arc'],
  ['deprel=nsubj pred.head.upos=NOUN', 'a subject that was attached to a noun'],
  ['sent_id=weblog*', 'sentences by their id'],
];

/** A search becomes a filter, which the filter bar shows and every view obeys. */
export function SearchBox(): ReactNode {
  const [text, setText] = useState('');
  const [mistake, setMistake] = useState<string>();
  const edit = (query: string): void => {
    setText(query);
    setMistake(undefined);
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const query = text.trim();
    if (query === '') return;
    try {
      parseSearch(query);
    } catch (error) {
      setMistake(messageOf(error));
      return;
    }
    openSentences([{ kind: 'search', query }]);
    edit('');
  };
  return (
    <search className="search">
      <form onSubmit={submit}>
        <input
          type="search"
          className="input"
          aria-label="Search"
          aria-invalid={mistake !== undefined}
          placeholder={`A word, or ${EXAMPLES[0][0]}`}
          autoCapitalize="off"
          spellCheck={false}
          value={text}
          onChange={(event) => edit(event.target.value)}
        />
        <button type="submit" className="button">
          Search
        </button>
        <DialogTrigger>
          <Button className="button quiet">Examples</Button>
          <Popover className="popover" placement="bottom end" offset={4}>
            <Dialog className="search-help" aria-label="Search examples">
              {({ close }) => (
                <Help
                  onPick={(query) => {
                    edit(query);
                    close();
                  }}
                />
              )}
            </Dialog>
          </Popover>
        </DialogTrigger>
      </form>
      {mistake && <p role="alert">{mistake}</p>}
    </search>
  );
}

function Help({ onPick }: { onPick(query: string): void }): ReactNode {
  return (
    <>
      <p>
        A word must meet every condition. The fields are form, lemma, upos, xpos, deprel and any feature, as gold has
        them. Put <code>head.</code> before one for the word’s head, and <code>pred.</code> for the prediction.
      </p>
      <dl>
        {EXAMPLES.map(([query, meaning]) => (
          <div key={query}>
            <dt>
              <button type="button" className="link" onClick={() => onPick(query)}>
                <code>{query}</code>
              </button>
            </dt>
            <dd className="muted">{meaning}</dd>
          </div>
        ))}
      </dl>
      <p className="muted">The search becomes a filter, which applies to the charts too.</p>
    </>
  );
}
