import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { licenceUrl, UD_SETS, type UdTreebank } from '../../../study/ud/download.ts';
import { titleOf, type UdRelease } from '../../../study/ud/list.ts';
import { bytesOf, type OrderLine } from '../../../study/ud/order.ts';
import { Scroll } from '../../controls/Scroll.tsx';
import { Note, TryAgain } from '../../controls/states.tsx';
import { addFiles } from '../../state/opening.ts';
import { bytesText } from '../bytes-text.ts';
import { useOrder } from './use-order.ts';

interface Props {
  wanted: UdRelease[];
  onBack(): void;
  onDone(): void;
}

function setsText({ files }: UdTreebank): string {
  const sets = UD_SETS.flatMap((set) => {
    const parts = files.filter((file) => file.set === set).length;
    return parts > 1 ? `${set} in ${parts} parts` : parts === 1 ? set : [];
  });
  return sets.length === 1 ? `${sets[0]} only` : sets.join(', ');
}

function Line({ line, isWaiting }: { line: OrderLine; isWaiting: boolean }): ReactNode {
  const { wanted, treebank, refusal } = line;
  const bytes = bytesOf([line]);
  return (
    <tr>
      <th scope="row">
        {titleOf(wanted.repository)} <span className="muted">{wanted.release}</span>
      </th>
      {treebank ? (
        <>
          <td>
            <a className="link" href={licenceUrl(treebank)} target="_blank" rel="noreferrer">
              {treebank.licence ?? 'See LICENSE.txt'}
            </a>
          </td>
          <td>{setsText(treebank)}</td>
          <td className="number">{bytes === undefined ? 'unknown' : bytesText(bytes)}</td>
        </>
      ) : (
        <td colSpan={3} className={refusal ? 'not-used' : 'muted'}>
          {refusal ?? (isWaiting ? 'Looking up…' : 'Not looked up')}
        </td>
      )}
    </tr>
  );
}

/** What the chosen releases hold and under which licence, and then their download. */
export function Downloads({ wanted, onBack, onDone }: Props): ReactNode {
  const order = useOrder(wanted);
  const { lines, activity, error, received } = order;
  const found = lines.filter(({ treebank }) => treebank);
  const isLookedUp = lines.every(({ treebank, refusal }) => treebank ?? refusal);
  const total = bytesOf(found);
  const download = async (): Promise<void> => {
    const files = await order.download();
    if (!files) return;
    onDone();
    await addFiles(files);
  };
  const retry = <TryAgain run={isLookedUp ? download : () => order.lookUp()} />;
  return (
    <>
      <Scroll label="The chosen treebanks" maxHeight={360}>
        <table className="table ud-lines" aria-busy={activity === 'looking up'}>
          <thead>
            <tr>
              <th scope="col">Treebank</th>
              <th scope="col">Licence</th>
              <th scope="col">Sets</th>
              <th scope="col" className="number">
                Size
              </th>
            </tr>
          </thead>
          <tbody>
            {lines.map((line) => (
              <Line key={line.wanted.repository} line={line} isWaiting={!error} />
            ))}
          </tbody>
        </table>
      </Scroll>
      {error && (
        <Note tone="error" action={retry}>
          {error} {received > 0 ? 'Trying again fetches only the rest.' : 'You can also drop the files on the page.'}
        </Note>
      )}
      <div className="row ud-actions">
        <Button className="button" autoFocus onPress={onBack}>
          {activity === 'downloading' ? 'Cancel' : 'Back'}
        </Button>
        {activity === 'downloading' ? (
          <span className="row">
            <progress aria-label="Download" value={total && received / total} />
            <span className="muted number">
              {bytesText(received)}
              {total && ` of ${bytesText(total)}`}
            </span>
          </span>
        ) : (
          <button type="button" className="button primary" disabled={!isLookedUp || !found.length} onClick={download}>
            Download{isLookedUp && !!total && ` ${bytesText(total)}`}
          </button>
        )}
      </div>
    </>
  );
}
