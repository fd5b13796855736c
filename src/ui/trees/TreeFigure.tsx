import { type ReactNode, type Ref, useCallback, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { type Drawing, FONT_SIZE, MARGIN } from '../../analysis/trees/drawing.ts';
import { summariseTree } from '../../analysis/trees/explain.ts';
import type { SentenceTrees, Tree } from '../../analysis/trees/sentence-trees.ts';
import { textWidth } from '../charts/text.ts';
import { Inspector } from './Inspector.tsx';
import { Text } from './marks.tsx';
import { LitArcs, TreeBand, type WordRef } from './TreeBand.tsx';
import { WordTargets } from './WordTargets.tsx';

interface TreeFigureProps {
  ref: Ref<SVGSVGElement>;
  sentence: SentenceTrees;
  drawing: Drawing;
  marked: readonly number[];
  nameOf(tree: Tree): ReactNode;
  focus?: number;
}

/** The position to bring into view: the first marked word that some system has wrong, or else the first marked. */
function focalPosition({ systems }: SentenceTrees, marked: readonly number[]): number | undefined {
  const isWrong = (position: number): boolean =>
    systems.some(({ nodes }) => nodes.find((node) => node.position === position)?.verdict?.arc !== 'right');
  return marked.find(isWrong) ?? marked.at(0);
}

/** The same word in another tree, or -1. */
function twinIn(drawing: Drawing, word: WordRef, tree: number): number {
  if (tree === word.tree) return word.node;
  const { position } = drawing.bands[word.tree].tree.nodes[word.node];
  return position === undefined ? -1 : drawing.bands[tree].tree.nodes.findIndex((node) => node.position === position);
}

export function TreeFigure({ ref, sentence, drawing, marked, nameOf, focus }: TreeFigureProps): ReactNode {
  const { bands, brackets, height } = drawing;
  const [pointed, setPointed] = useState<WordRef>();
  const [focused, setFocused] = useState<WordRef>();
  const onFocus = useCallback((word?: WordRef) => {
    setFocused(word);
    setPointed(undefined);
  }, []);
  const exists = (word?: WordRef): boolean => word !== undefined && word.node < bands[word.tree]?.words.length;
  const active = [pointed, focused].find(exists);

  const summaries = useMemo(() => bands.map(({ tree }) => summariseTree(sentence, tree)), [bands, sentence]);
  const titleWidths = bands.map(({ tree }, at) => textWidth(tree.name + summaries[at], FONT_SIZE.title, 600));
  const width = Math.ceil(Math.max(drawing.width, Math.max(...titleWidths) + 2 * MARGIN));
  const shift = sentence.rightToLeft ? width - drawing.width : 0;

  const focal = focus ?? focalPosition(sentence, marked);
  const start = useMemo(() => ({ tree: 0, node: focal ?? 0 }), [focal]);
  const viewport = useRef<HTMLDivElement>(null);
  const { x, top } = bands[0].words[start.node];
  const fromStart = sentence.rightToLeft ? drawing.width - x : x;
  useLayoutEffect(() => {
    const box = viewport.current;
    if (!box) return;
    const along = fromStart < 0.8 * box.clientWidth ? 0 : fromStart - box.clientWidth / 2;
    box.scrollTo(sentence.rightToLeft ? -along : along, top - box.clientHeight / 2);
  }, [fromStart, top, sentence.rightToLeft]);

  return (
    <>
      <div ref={viewport} className="tree-viewport" dir={sentence.rightToLeft ? 'rtl' : 'ltr'}>
        <div className="tree-sheet" style={{ minWidth: width }}>
          {bands.map(({ tree, top }, at) => (
            <div key={top} className="tree-title" style={{ top }}>
              <span>
                <span dir="ltr">
                  <strong>{nameOf(tree)}</strong> <span className="muted">{summaries[at]}</span>
                </span>
              </span>
            </div>
          ))}
          {/* biome-ignore lint/a11y/useSemanticElements: SVG has no element for a group of controls. */}
          <svg ref={ref} className="tree" width={width} height={height} role="group" aria-label="Trees">
            <g className="exported-titles">
              {bands.map(({ tree, top }, at) => (
                <g key={top} transform={`translate(0 ${top})`}>
                  <line x2={width} y1={0.5} y2={0.5} />
                  <text y={14} fontSize={FONT_SIZE.title}>
                    <tspan fontWeight={600}>{tree.name}</tspan>
                    <tspan dx={8}>{summaries[at]}</tspan>
                  </text>
                </g>
              ))}
            </g>
            <g className="drawing" data-rtl={sentence.rightToLeft} transform={`translate(${shift} 0)`}>
              <g className={active ? 'dimmed' : undefined}>
                {bands.map((band, index) => (
                  <TreeBand key={band.top} {...{ sentence, band, index, marked }} onPoint={setPointed} />
                ))}
              </g>
              {brackets.map(({ line, label }) => (
                <g key={line} className="bracket">
                  <path d={line} />
                  <Text box={label} />
                </g>
              ))}
              <g className="lit" data-screen-only>
                {bands.map((band, tree) => {
                  const node = active ? twinIn(drawing, active, tree) : -1;
                  return node >= 0 && <LitArcs key={band.top} {...{ sentence, band, node }} />;
                })}
              </g>
              <WordTargets
                bands={bands}
                tabStop={focused && exists(focused) ? focused : start}
                rightToLeft={sentence.rightToLeft}
                onPoint={setPointed}
                onFocus={onFocus}
              />
            </g>
          </svg>
        </div>
      </div>
      <Inspector sentence={sentence} word={active} nameOf={nameOf} />
    </>
  );
}
