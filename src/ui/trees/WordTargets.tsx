import { type KeyboardEvent, memo, type ReactNode } from 'react';
import type { Band } from '../../analysis/trees/drawing.ts';
import { frameOf } from './marks.tsx';
import type { WordRef } from './TreeBand.tsx';

interface WordTargetsProps {
  bands: Band[];
  /** The one word that Tab reaches. The arrow keys lead to the others. */
  tabStop: WordRef;
  rightToLeft: boolean;
  onPoint(word: WordRef | undefined): void;
  onFocus(word: WordRef | undefined): void;
}

function neighbour(bands: Band[], { tree, node }: WordRef, key: string, rightToLeft: boolean): WordRef | undefined {
  if (key === 'Home') return { tree, node: 0 };
  if (key === 'End') return { tree, node: bands[tree].words.length - 1 };
  if (key === 'ArrowLeft' || key === 'ArrowRight') {
    return { tree, node: node + ((key === 'ArrowLeft') === rightToLeft ? 1 : -1) };
  }
  if (key !== 'ArrowUp' && key !== 'ArrowDown') return undefined;
  const next = tree + (key === 'ArrowUp' ? -1 : 1);
  const { position } = bands[tree].tree.nodes[node];
  const nodes = bands[next]?.tree.nodes ?? [];
  const twin = position === undefined ? -1 : nodes.findIndex((other) => (other.position ?? -1) >= position);
  return { tree: next, node: twin < 0 ? Math.min(node, nodes.length - 1) : twin };
}

export const WordTargets = memo(function WordTargets(props: WordTargetsProps): ReactNode {
  const { bands, tabStop, rightToLeft, onPoint, onFocus } = props;
  const onKeyDown = (event: KeyboardEvent<SVGRectElement>, word: WordRef): void => {
    if (event.key === 'Escape') event.currentTarget.blur();
    const next = neighbour(bands, word, event.key, rightToLeft);
    if (!next || event.altKey || event.metaKey) return;
    event.preventDefault();
    const target = event.currentTarget.closest('.words')?.children[next.tree]?.children[next.node];
    if (target instanceof SVGElement) target.focus();
  };
  return (
    <g className="words" data-screen-only>
      {bands.map(({ tree: { name, nodes }, top, words }, tree) => (
        <g key={top}>
          {words.map((word, node) => (
            // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
            <rect
              key={word.x}
              {...frameOf(word)}
              role="button"
              aria-label={`${nodes[node].form}, ${name}`}
              tabIndex={tree === tabStop.tree && node === tabStop.node ? 0 : -1}
              onPointerEnter={() => onPoint({ tree, node })}
              onPointerLeave={() => onPoint(undefined)}
              onFocus={() => onFocus({ tree, node })}
              onBlur={() => onFocus(undefined)}
              onKeyDown={(event) => onKeyDown(event, { tree, node })}
            />
          ))}
        </g>
      ))}
    </g>
  );
});
