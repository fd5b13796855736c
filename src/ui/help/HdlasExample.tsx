import '../trees/trees.css';
import type { ReactNode } from 'react';
import { FONT_SIZE, MARGIN } from '../../analysis/trees/drawing.ts';
import { judgeWord } from '../../analysis/trees/explain.ts';
import { workedExample } from '../../analysis/trees/worked-example.ts';
import { Scroll } from '../controls/Scroll.tsx';
import { TreeBand } from '../trees/TreeBand.tsx';
import { useDrawing } from '../trees/use-drawing.ts';

const SENTENCE = workedExample();
const [PARSE] = SENTENCE.systems;
const JUDGEMENTS = SENTENCE.words.map((form, position) => ({ form, ...judgeWord(SENTENCE, PARSE, position) }));
const ROWS = [
  { metric: 'LAS', rights: PARSE.nodes.map(({ verdict }) => verdict?.arc === 'right') },
  { metric: 'HDLAS', rights: JUDGEMENTS.map(({ right }) => right === true) },
];
const SIDE = 44;
const ROW_HEIGHT = 20;

/** HDLAS beside LAS, on a tree with one wrong arc. */
export default function HdlasExample(): ReactNode {
  const { bands, width, height } = useDrawing(SENTENCE, 'arcs');
  return (
    <div className="worked-tree">
      <Scroll label="A worked tree">
        <svg
          className="tree"
          width={width + 2 * SIDE}
          height={height + ROWS.length * ROW_HEIGHT - MARGIN}
          role="img"
          aria-label="Gold attaches “spoon” to “ate”; the parser attaches it to “soup”"
        >
          <g transform={`translate(0 ${-MARGIN})`} fontSize={FONT_SIZE.title}>
            {bands.map(({ tree, words, top }, at) => (
              <text key={top} y={words[0].top + (at === 0 ? -10 : 18)} fontWeight={600}>
                {tree.name}
              </text>
            ))}
            <g className="drawing" transform={`translate(${SIDE} 0)`}>
              {bands.map((band, index) => (
                <TreeBand key={band.top} {...{ band, index }} sentence={SENTENCE} marked={[]} />
              ))}
            </g>
            {ROWS.map(({ metric, rights }, row) => (
              <g key={metric} className="verdicts" transform={`translate(0 ${height + (row + 0.5) * ROW_HEIGHT})`}>
                <text fontWeight={600}>{metric}</text>
                {bands[0].words.map(({ x }, at) => (
                  <text key={x} x={SIDE + x} textAnchor="middle" data-right={rights[at]}>
                    {rights[at] ? '✓' : '✗'}
                  </text>
                ))}
                <text x={SIDE + width}>
                  {rights.filter(Boolean).length} of {rights.length}
                </text>
              </g>
            ))}
          </g>
        </svg>
      </Scroll>
      <p>One arc is wrong. LAS charges it to one word, and HDLAS to each word that it touches:</p>
      <ul>
        {JUDGEMENTS.filter(({ right }) => !right).map(({ form, reasons }) => (
          <li key={form}>
            <strong>{form}</strong>: {reasons.join('. ')}.
          </li>
        ))}
      </ul>
    </div>
  );
}
