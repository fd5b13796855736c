import { memo, type ReactNode } from 'react';
import { type Band, headNode } from '../../analysis/trees/drawing.ts';
import { arcKinds, tokenisedDifferently } from '../../analysis/trees/explain.ts';
import type { SentenceTrees } from '../../analysis/trees/sentence-trees.ts';
import { Arcs, frameOf, Text } from './marks.tsx';

/** A word of one tree: `tree` counts gold as well, and `node` is an index into its nodes. */
export interface WordRef {
  tree: number;
  node: number;
}

interface TreeBandProps {
  sentence: SentenceTrees;
  band: Band;
  index: number;
  marked: readonly number[];
  onPoint?(word: WordRef | undefined): void;
}

/** One tree. It is not drawn again when the pointer moves: `LitArcs` goes over it. */
export const TreeBand = memo(function TreeBand({ sentence, band, index, marked, onPoint }: TreeBandProps): ReactNode {
  const { tree, words, arcs } = band;
  const differs = tokenisedDifferently(sentence, tree);
  return (
    <g data-tree={tree.name}>
      {tree.nodes.map(({ position, verdict, insight }, node) => {
        const { form, tag } = words[node];
        const isMarked = position !== undefined && marked.includes(position);
        return (
          <g key={node}>
            {isMarked && form && <rect className="marked" {...frameOf(words[node])} />}
            {differs[node] && <rect className="unaligned" {...frameOf(words[node])} />}
            {form && <Text box={form} className={insight?.count === 0 ? 'unknown' : ''} />}
            {tag && <Text box={tag} className={verdict?.wrongTag ? 'wrong' : ''} />}
          </g>
        );
      })}
      <g className="arcs">
        <Arcs
          arcs={arcs}
          kinds={arcKinds(sentence, tree)}
          onPoint={(node) => onPoint?.(node === undefined ? undefined : { tree: index, node })}
        />
      </g>
    </g>
  );
});

/** The arcs into and out of a word, with frames around it, its head and its dependents. */
export function LitArcs({ sentence, band, node }: { sentence: SentenceTrees; band: Band; node: number }): ReactNode {
  const { tree, words } = band;
  const head = headNode(tree.nodes[node], node);
  const arcs = band.arcs.filter((arc) => arc.node === node || tree.nodes[arc.node].head === node);
  return (
    <g>
      {arcs.map((arc) => (
        <rect key={arc.node} className={arc.node === node ? 'self' : 'dependent'} {...frameOf(words[arc.node])} />
      ))}
      {head !== undefined && <rect className="head" {...frameOf(words[head])} />}
      <Arcs arcs={arcs} kinds={arcKinds(sentence, tree)} />
    </g>
  );
}
