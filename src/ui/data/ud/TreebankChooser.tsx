import { type ReactNode, useState } from 'react';
import { Input, ListBox, ListBoxItem, type Selection } from 'react-aria-components';
import { counted } from '../../../base/errors.ts';
import { isRelease, PAPER_TREEBANKS, RELEASES, titleOf, type UdRelease } from '../../../study/ud/list.ts';
import { isOffered, offersFor } from '../../../study/ud/offers.ts';
import { Chip } from '../../controls/Chip.tsx';
import { plainOptions, Select } from '../../controls/fields.tsx';

export interface Choice {
  release: string;
  repositories: string[];
}

interface Props {
  choice: Choice;
  onChange(choice: Choice): void;
  onContinue(wanted: UdRelease[]): void;
}

const OTHER = 'Another…';

export function TreebankChooser({ choice, onChange, onContinue }: Props): ReactNode {
  const { release, repositories } = choice;
  const [query, setQuery] = useState('');
  const [isTyped, setTyped] = useState(!RELEASES.includes(release));
  const offers = offersFor(query, release);
  const wanted = repositories.map((repository) => ({ repository, release })).filter(isOffered);
  const choose = (repositories: string[]): void => onChange({ release, repositories });
  const select = (keys: Selection): void =>
    choose(keys === 'all' ? offers.map(({ repository }) => repository) : Array.from(keys, String));
  const chooseRelease = (chosen: string): void => {
    setTyped(chosen === OTHER);
    if (chosen !== OTHER) onChange({ repositories, release: chosen });
  };
  return (
    <>
      <div className="row">
        <Input
          type="search"
          className="input ud-search"
          aria-label="Search the treebanks"
          placeholder="A language, its code, or any repository’s name"
          autoFocus
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <Select
          label="Release"
          value={isTyped ? OTHER : release}
          options={plainOptions([...RELEASES.toReversed(), OTHER])}
          onChange={chooseRelease}
        />
        {isTyped && (
          <input
            className="input"
            size={8}
            aria-label="The release’s number"
            aria-invalid={!isRelease(release)}
            value={release}
            onChange={(event) => onChange({ repositories, release: event.target.value.trim().replace(/^r/, '') })}
          />
        )}
      </div>
      <ListBox
        className="ud-list"
        aria-label="Treebanks"
        selectionMode="multiple"
        escapeKeyBehavior="none"
        selectedKeys={wanted.map(({ repository }) => repository)}
        onSelectionChange={select}
        renderEmptyState={() => <p className="muted">None in the list. For another, type its repository’s name.</p>}
      >
        {offers.map(({ repository, code, remark, isAvailable }) => (
          <ListBoxItem key={repository} id={repository} textValue={titleOf(repository)} isDisabled={!isAvailable}>
            <span className="ud-box" />
            <span>
              {titleOf(repository)} {code && <span className="badge">{code}</span>}
            </span>
            <span className="muted small">{remark}</span>
          </ListBoxItem>
        ))}
      </ListBox>
      {wanted.length > 0 && (
        <div className="row ud-chosen">
          {wanted.map(({ repository }) => (
            <Chip
              key={repository}
              text={titleOf(repository)}
              label={`Leave out ${titleOf(repository)}`}
              onRemove={() => choose(repositories.filter((other) => other !== repository))}
            />
          ))}
        </div>
      )}
      <p className="muted small">The next step asks GitHub for the files and the licence. None of your data is sent.</p>
      <div className="row ud-actions">
        <button type="button" className="button" onClick={() => onContinue(PAPER_TREEBANKS)}>
          The nine of Smith et al. 2018, at 2.0
        </button>
        <button
          type="button"
          className="button primary"
          disabled={wanted.length === 0 || !isRelease(release)}
          onClick={() => onContinue(wanted)}
        >
          Continue{wanted.length > 0 && ` with ${counted(wanted.length, 'treebank')}`}
        </button>
      </div>
    </>
  );
}
