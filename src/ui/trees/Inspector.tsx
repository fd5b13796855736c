import { groups } from 'd3';
import type { ReactNode } from 'react';
import { describeNode, judgeWord } from '../../analysis/trees/explain.ts';
import { allTrees, type SentenceTrees, type Tree } from '../../analysis/trees/sentence-trees.ts';
import { universalName } from '../help/universal-names.ts';
import type { WordRef } from './TreeBand.tsx';

interface InspectorProps {
  sentence: SentenceTrees;
  word?: WordRef;
  nameOf(tree: Tree): ReactNode;
}

function Explanation({ sentence, word, nameOf }: Required<InspectorProps>): ReactNode {
  const { gold, systems } = sentence;
  const tree = allTrees(sentence)[word.tree];
  const { form, position } = tree.nodes[word.node];
  const shown = gold && position !== undefined ? { tree: gold, node: position } : { tree, node: word.node };
  const judged = position === undefined ? [] : gold && tree !== gold ? [tree] : systems.filter((one) => one !== tree);
  const { tag = '', relation } = shown.tree.nodes[shown.node];
  const names = [...new Set([tag, relation].flatMap((label) => universalName(label) ?? []))];
  const alike = groups(
    judged.map((system) => ({ system, ...judgeWord(sentence, system, position ?? 0) })),
    ({ summary, reasons }) => [summary, ...reasons].join('\n'),
  );
  return (
    <div className="tree-explanation">
      <p>
        <bdi className="form">{form}</bdi> {nameOf(shown.tree)}{' '}
        <span className="muted">{describeNode(shown.tree, shown.node)}</span>
        {names.length > 0 && <i className="muted">{names.join('; ')}</i>}
      </p>
      {position === undefined && <p>Tokenised differently: gold has no such word, so it counts as an extra one.</p>}
      {alike.map(([key, members]) => {
        const [{ right, summary, reasons }] = members;
        return (
          <p key={key}>
            {members.map(({ system }) => (
              <span key={system.name}>{nameOf(system)}</span>
            ))}
            <strong data-right={right}>{summary}</strong>
            {reasons.length > 0 && <span>{reasons.join('. ')}.</span>}
          </p>
        );
      })}
    </div>
  );
}

/** Says what each tree makes of a word. It has a place of its own, since a tooltip would hide the lit arcs. */
export function Inspector({ sentence, word, nameOf }: InspectorProps): ReactNode {
  return (
    <div className="tree-inspector" role="status">
      {word ? (
        <Explanation sentence={sentence} word={word} nameOf={nameOf} />
      ) : (
        <p className="muted">
          Point at a word to see its head and dependents{sentence.gold && ', and why it is wrong'}. Click it to keep
          that in view and go on with the arrow keys.
        </p>
      )}
    </div>
  );
}
