import { extent, hierarchy, linkHorizontal, scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import { type DescribedNode, describeNodes, explainedBy } from '../../analysis/regression/describe.ts';
import type { RegressionTree } from '../../analysis/regression/regression-tree.ts';
import { counted } from '../../base/errors.ts';
import { ChartFrame, type Drawing } from '../charts/ChartFrame.tsx';
import { heat } from '../charts/HeatMap.tsx';
import { AxisTitle } from '../charts/marks.tsx';
import { UprightGrid } from './UprightGrid.tsx';

interface TreeChartProps {
  tree: RegressionTree;
  /** What the response is called. */
  axis: string;
  /** The rule of the node that is selected. */
  selected: string;
  onSelect(node: DescribedNode): void;
}

const NODE = { width: 92, height: 20 };
const ROW = 26;
const TOP = 4;
const AXIS_HEIGHT = 36;
const STEP = { least: NODE.width + 12, most: NODE.width + 72 };
const STRIP = { least: 152, gap: 24, margin: 16 };
const THICKEST_LINK = 9;

/** The tree from left to right, and beside each leaf a dot for each of its settings. */
export function TreeChart({ tree, axis, selected, onSelect }: TreeChartProps): ReactNode {
  const { root, table } = tree;
  const described = describeNodes(tree);
  const layout = hierarchy(root, ({ split }) => split && [split.below, split.above]);
  const rows = new Map(layout.leaves().map(({ data }, row) => [data, row]));
  layout.eachAfter(({ data, children }) => {
    if (children) rows.set(data, ((rows.get(children[0].data) ?? 0) + (rows.get(children[1].data) ?? 0)) / 2);
  });
  const [least = 0, most = 0] = extent(table.response);
  const strength = scaleLinear([least, most], [0, 1]);
  const y = (node: DescribedNode['node']): number => TOP + ((rows.get(node) ?? 0) + 0.5) * ROW;
  const bottom = TOP + layout.leaves().length * ROW;

  const draw = (available: number): Drawing => {
    const room = available - NODE.width - STRIP.gap - STRIP.least - STRIP.margin;
    const step = Math.max(STEP.least, Math.min(STEP.most, room / Math.max(layout.height, 1)));
    const x = (depth: number): number => 2 + Math.round(depth * step);
    const left = x(layout.height) + NODE.width + STRIP.gap;
    const right = Math.max(left + STRIP.least, available - STRIP.margin);
    const score = scaleLinear([least, most], [left, right]).nice();
    const boxes = described.map(({ node, depth, rule }) => ({
      x: x(depth),
      y: y(node) - NODE.height / 2,
      ...NODE,
      label: `${rule}: mean ${node.mean.toFixed(2)}, ${counted(node.rows.length, 'setting')}`,
    }));
    const marks = (
      <>
        <UprightGrid x={score} top={TOP} bottom={bottom} />
        <AxisTitle x={(left + right) / 2} y={bottom + AXIS_HEIGHT - 5}>
          {axis}
        </AxisTitle>
        {layout.links().map(({ source, target }) => (
          <path
            key={`${target.depth} ${y(target.data)}`}
            className="branch"
            strokeWidth={1 + (THICKEST_LINK * target.data.rows.length) / root.rows.length}
            d={
              linkHorizontal()({
                source: [x(source.depth) + NODE.width, y(source.data)],
                target: [x(target.depth), y(target.data)],
              }) ?? ''
            }
          />
        ))}
        {described.map(({ node, depth, step, rule }) => (
          <g key={rule} transform={`translate(0 ${y(node)})`}>
            {!node.split && (
              <>
                <line className="leader" x1={x(depth) + NODE.width} x2={right} />
                {node.rows.map((row) => (
                  <circle key={row} className="setting" cx={score(table.response[row])} r={3} />
                ))}
              </>
            )}
            <rect
              className={rule === selected ? 'node selected' : 'node'}
              x={x(depth)}
              y={-NODE.height / 2}
              {...NODE}
              rx={4}
              style={{ fill: heat(strength(node.mean)) }}
            />
            <text x={x(depth) + 7} dy="0.35em" fontWeight={600}>
              {step}
            </text>
            <text className="number" x={x(depth) + NODE.width - 7} dy="0.35em" textAnchor="end">
              {node.mean.toFixed(2)}
            </text>
          </g>
        ))}
      </>
    );
    return { width: right + STRIP.margin, height: bottom + AXIS_HEIGHT, marks, targets: boxes, columns: 1 };
  };

  const tooltip = (at: number): ReactNode => {
    const { node, rule } = described[at];
    return (
      <>
        <strong>{rule}</strong>
        <div>
          {counted(node.rows.length, 'setting')}, mean {node.mean.toFixed(2)}
        </div>
        {node.split && (
          <div className="muted">
            Its split on {table.predictors[node.split.predictor].name} explains {explainedBy(node, root).toFixed(1)}% of
            the variance
          </div>
        )}
      </>
    );
  };
  return (
    <ChartFrame label="Regression tree" draw={draw} tooltip={tooltip} onSelect={(at) => onSelect(described[at])} />
  );
}
