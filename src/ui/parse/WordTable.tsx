import { memo, type ReactNode } from 'react';
import { disputedPositions } from '../../analysis/trees/disputes.ts';
import { isDoubtful, percent } from '../../analysis/trees/explain.ts';
import type { Tree, TreeNode } from '../../analysis/trees/sentence-trees.ts';
import type { TypedSentence } from '../../jobs/typed-text.ts';
import { categoryText } from '../charts/plot.ts';
import { SystemName } from '../charts/SystemName.tsx';
import { Scroll } from '../controls/Scroll.tsx';
import { Abbreviation } from '../help/Abbreviation.tsx';
import { Term } from '../help/Term.tsx';
import { Share } from './Share.tsx';
import { changeTag } from './typed.ts';

interface WordTableProps {
  sentence: TypedSentence;
  /** Its place in the text. */
  index: number;
}

/** What each model makes of each word. */
export const WordTable = memo(function WordTable({ sentence, index }: WordTableProps): ReactNode {
  const { trees, tags } = sentence;
  const { words, systems } = trees;
  const disputed = disputedPositions(trees);
  const isComparing = systems.length > 1;
  return (
    <Scroll label={`Words of sentence ${index + 1}`}>
      <table className="table word-table" data-comparing={isComparing}>
        <Head isComparing={isComparing} />
        {[...words.entries()].map(([position, form]) => (
          <tbody key={position}>
            {systems.map((tree, at) => (
              <tr key={tree.name}>
                {at === 0 && (
                  <th scope="rowgroup" rowSpan={systems.length}>
                    {disputed.includes(position) ? <mark dir="auto">{form}</mark> : <bdi>{form}</bdi>}
                  </th>
                )}
                {isComparing && (
                  <td>
                    <SystemName name={tree.name} />
                  </td>
                )}
                <Cells {...{ tree, position }} sentence={index} tags={tags[at]} />
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </Scroll>
  );
});

const COLUMNS = [
  ['UPOS', 'Tag'],
  ['relation', 'Relation and head'],
  ['confidence', 'Confidence'],
  ['second choice', 'Second choice'],
  ['frequency class', 'Frequency class'],
] as const;

const Head = memo(function Head({ isComparing }: { isComparing: boolean }): ReactNode {
  return (
    <thead>
      <tr>
        <th scope="col">Word</th>
        {isComparing && <th scope="col">Model</th>}
        {COLUMNS.map(([term, title]) => (
          <th key={term} scope="col">
            <Term of={term}>{title}</Term>
          </th>
        ))}
      </tr>
    </thead>
  );
});

function Arc({ tree, head, relation }: { tree: Tree } & Pick<TreeNode, 'head' | 'relation'>): ReactNode {
  if (typeof head !== 'number') return <Abbreviation>{relation}</Abbreviation>;
  const { form } = tree.nodes[head];
  const isRepeated = tree.nodes.some((other, node) => other.form === form && node !== head);
  return (
    <>
      <Abbreviation>{relation}</Abbreviation> <span className="muted">of</span> <bdi>{form}</bdi>
      {isRepeated && <span className="muted"> (word {head + 1})</span>}
    </>
  );
}

const TagOptions = memo(
  ({ tags }: { tags: string[] }): ReactNode => tags.map((tag) => <option key={tag}>{tag}</option>),
  (before, now) => before.tags.join('\t') === now.tags.join('\t'),
);

function Cells(props: { tree: Tree; sentence: number; position: number; tags: string[] }): ReactNode {
  const { tree, sentence, position, tags } = props;
  const node = tree.nodes[position];
  if (!node.insight) return null;
  const { form, tag = '_', head, relation } = node;
  const { count, frequencyClass, ownTag, confidence, second } = node.insight;
  return (
    <>
      <td>
        {ownTag === undefined ? (
          <span className="muted">not used</span>
        ) : (
          <select
            className="input"
            aria-label={`Tag of ${form}, ${tree.name}`}
            data-changed={tag !== ownTag}
            value={tag}
            onChange={({ target }) => changeTag({ sentence, position, form }, target.value)}
          >
            <TagOptions tags={tags.includes(tag) ? tags : [...tags, tag]} />
          </select>
        )}
      </td>
      <td>
        <Arc {...{ tree, head, relation }} />
      </td>
      <td>
        <Share value={confidence} isLow={isDoubtful(node)} />
      </td>
      <td className={isDoubtful(node) ? undefined : 'muted'}>
        {second ? (
          <>
            <Arc tree={tree} {...second} /> <span className="muted">· {percent(second.probability)}</span>
          </>
        ) : (
          '–'
        )}
      </td>
      <td>
        <span className="number frequency-class">{categoryText(String(frequencyClass))}</span>
        {count === 0 ? (
          <span className="badge unknown">unknown</span>
        ) : (
          <span className="muted small">seen {count === 1 ? 'once' : `${count.toLocaleString('en')} times`}</span>
        )}
      </td>
    </>
  );
}
