import '../../trees/trees.css';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { FONT_SIZE, MARGIN, TITLE_HEIGHT } from '../../../analysis/trees/drawing.ts';
import { arcKinds } from '../../../analysis/trees/explain.ts';
import type { TracedSentence } from '../../../jobs/typed-text.ts';
import { Scroll } from '../../controls/Scroll.tsx';
import { Arcs, frameOf } from '../../trees/marks.tsx';
import { TreeBand } from '../../trees/TreeBand.tsx';
import { useDrawing } from '../../trees/use-drawing.ts';

const NO_POSITIONS: number[] = [];

/** The arcs made before a step, and faintly the one that it makes. They are where the finished tree has them. */
export function ArcsSoFar({ traced: { trees, steps }, at }: { traced: TracedSentence; at: number }): ReactNode {
  const { bands, width, height } = useDrawing(trees, 'arcs');
  const [{ words }] = bands;
  const own = bands[bands.length - 1];
  const attached = steps.map(({ candidates }) => candidates[0].arc?.dependent);
  const made = new Set(attached.slice(0, at));
  const { stack = [], buffer = [] } = steps.at(at) ?? {};
  const frames = [
    ...stack.map((word) => ({ word, kind: 'stack' })),
    ...buffer.flatMap((word) => (word < words.length ? { word, kind: 'buffer' } : [])),
  ];

  const figure = useRef<SVGSVGElement>(null);
  const { x, top } = words[Math.min(buffer.at(0) ?? words.length, words.length - 1)];
  useLayoutEffect(() => {
    const box = figure.current?.parentElement;
    box?.scrollTo(x - 0.7 * box.clientWidth, top - box.clientHeight / 2);
  }, [x, top]);

  return (
    <div className="arcs-so-far">
      <Scroll label="Arcs so far">
        <svg ref={figure} className="tree" {...{ width, height }} role="img" aria-label={`Arcs before step ${at + 1}`}>
          {trees.gold && (
            <g className="repeat" fontSize={FONT_SIZE.title}>
              <text x={MARGIN} y={TITLE_HEIGHT / 2}>
                Gold above, the parse so far below
              </text>
            </g>
          )}
          <g className="drawing" data-rtl={trees.rightToLeft}>
            {frames.map(({ word, kind }) => (
              <rect key={word} className={`in-${kind}`} {...frameOf(words[word])} />
            ))}
            {bands.map((band, index) => (
              <TreeBand
                key={band.top}
                band={band === own ? { ...own, arcs: own.arcs.filter(({ node }) => made.has(node)) } : band}
                {...{ index, sentence: trees, marked: NO_POSITIONS }}
              />
            ))}
            <g className="next-arc">
              <Arcs arcs={own.arcs.filter(({ node }) => node === attached[at])} kinds={arcKinds(trees, own.tree)} />
            </g>
          </g>
        </svg>
      </Scroll>
    </div>
  );
}
