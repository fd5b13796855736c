// A BiLSTM layer (Graves 2008, without peepholes), forward and backward, in tfjs ops. Gates come in the order input,
// forget, output, candidate. `lanes.ts` gives the layout of rows.
import * as tf from '@tensorflow/tfjs-core';
import type { Lanes, Step } from './lanes.ts';
import { type Constants, type Pass, type RowIndex, scatterRows, stridedIndex } from './matrix.ts';
import { add, gatherRows, type Matrix, mul, sigmoid, square, sub, withColumns } from './ops.ts';
import { dense, type Weight } from './weight.ts';

export interface LstmWeights {
  /** `[2 directions * 4 gates * size, inputs]` */
  input: Weight;
  bias: Weight;
  /** Per direction, `[4 gates * size, size]` */
  recurrent: Weight[];
}

export interface LstmRun {
  lanes: Lanes;
  /** Which states make the output, two to a row. */
  outputs: RowIndex;
  constants: Constants;
  /** Whether a backward pass will follow. */
  training: boolean;
  /** Recurrent dropout, `[2 * lanes, size]`: one mask per sequence and direction (Gal and Ghahramani 2016). */
  mask?: Matrix;
}

/** All `[2 * lanes, size]`. */
type State = { hidden: Matrix; cell: Matrix; mask?: Matrix };

/** What the backward pass needs of a step. */
type Trace = State & {
  /** The four sigmoids side by side; the candidate's is of twice its input. */
  sigmoids: Matrix;
  gates: [input: Matrix, forget: Matrix, output: Matrix, candidate: Matrix];
  squashedCell: Matrix;
  previousCell?: Matrix;
  /** Per direction, after dropout. */
  previousHidden?: Matrix[];
};

/** The gradient that a step hands to the one before, and per direction that at its gates' inputs. */
type StepGradient = { atGates: Matrix; byDirection?: Matrix[]; hidden?: Matrix; cell?: Matrix };

function interleave(directions: Matrix[]): Matrix {
  return withColumns(tf.concat(directions, 1), directions[0].shape[1]);
}

function shrink(matrix: Matrix, step: Step): Matrix {
  return matrix.shape[0] === 2 * step.lanes ? matrix : gatherRows(matrix, step.alive);
}

/** Adds the gradient from a later step, which may have fewer lanes. */
function addLater(gradient: Matrix, later?: Matrix): Matrix {
  if (!later) return gradient;
  const missing = gradient.shape[0] - later.shape[0];
  return add(gradient, missing === 0 ? later : tf.concat([later, tf.zeros([missing, later.shape[1]])]));
}

class BiLstm {
  private readonly size: number;
  private readonly gateScales: Matrix;

  constructor(
    private readonly recurrent: Weight[],
    private readonly run: LstmRun,
  ) {
    this.size = recurrent[0].value.shape[1];
    this.gateScales = tf.tensor2d(new Float32Array(4 * this.size).fill(1).fill(2, 3 * this.size), [1, 4 * this.size]);
  }

  forwardStep(projected: Matrix, step: Step, previous?: State): Trace {
    const { constants } = this.run;
    let sums = gatherRows(projected, step.inputs);
    let previousHidden: Matrix[] | undefined;
    if (previous) {
      const dropped = previous.mask ? mul(previous.hidden, previous.mask) : previous.hidden;
      previousHidden = step.directions.map((rows) => gatherRows(dropped, rows));
      const products = previousHidden.map((hidden, direction) => this.recurrent[direction].apply(hidden));
      sums = add(sums, interleave(products));
    }
    const sigmoids = sigmoid(mul(sums, this.gateScales));
    const byGate = withColumns(sigmoids, this.size);
    const [input, forget, output, doubled] = step.gates.map((rows) => gatherRows(byGate, rows));
    const candidate = constants.tanhFromSigmoid(doubled);
    const previousCell = previous && shrink(previous.cell, step);
    const added = mul(input, candidate);
    const cell = previousCell ? add(added, mul(forget, previousCell)) : added;
    const squashedCell = constants.tanh(cell);
    const hidden = mul(output, squashedCell);
    const mask = previous ? previous.mask && shrink(previous.mask, step) : this.run.mask;
    const gates: Trace['gates'] = [input, forget, output, candidate];
    return { hidden, cell, mask, sigmoids, gates, squashedCell, previousCell, previousHidden };
  }

  backwardStep(atStates: Matrix, step: Step, trace: Trace, later?: StepGradient): StepGradient {
    const { constants } = this.run;
    const { sigmoids, squashedCell, previousCell, mask } = trace;
    const [input, forget, output, candidate] = trace.gates;
    const atHidden = addLater(gatherRows(atStates, stridedIndex(step.offset, 1, 2 * step.lanes)), later?.hidden);
    const atCell = addLater(constants.tanhBackward(mul(atHidden, output), squashedCell), later?.cell);
    const atSigmoids = tf.concat<Matrix>(
      [
        mul(atCell, candidate),
        previousCell ? mul(atCell, previousCell) : tf.zerosLike(atCell),
        mul(atHidden, squashedCell),
        mul(mul(atCell, input), constants.four),
      ],
      1,
    );
    const atGates = mul(atSigmoids, sub(sigmoids, square(sigmoids)));
    if (!previousCell) return { atGates };
    const byDirection = step.directions.map((rows) => gatherRows(atGates, rows));
    const hidden = interleave(byDirection.map((gradient, at) => this.recurrent[at].inputGradient(gradient)));
    return { atGates, byDirection, hidden: mask ? mul(hidden, mask) : hidden, cell: mul(atCell, forget) };
  }
}

/** `[items, inputs]` to `[outputs, 2 * size]`. The input is projected once for all steps. */
export function biLstm(input: Matrix, weights: LstmWeights, run: LstmRun): Pass {
  const { steps } = run.lanes;
  const lstm = new BiLstm(weights.recurrent, run);
  const size = weights.recurrent[0].value.shape[1];
  const [wide, projectionBackward] = dense(input, weights.input, weights.bias);
  const projected = withColumns(wide, 4 * size);
  const traces: Trace[] = [];
  const states: State[] = [];
  for (const step of steps) {
    const forward = (): Trace => lstm.forwardStep(projected, step, states.at(-1));
    if (run.training) {
      traces.push(tf.tidy(forward));
      states.push(traces[traces.length - 1]);
    } else {
      states.push(
        tf.tidy(() => {
          const { hidden, cell } = forward();
          return { hidden, cell };
        }),
      );
    }
  }
  tf.dispose([wide, projected]);
  const stacked = tf.concat(states.map(({ hidden }) => hidden));
  const output = withColumns(gatherRows(stacked, run.outputs), 2 * size);

  const backward = (gradient: Matrix): Matrix => {
    const atStates = scatterRows(withColumns(gradient, size), run.outputs, stacked.shape[0]);
    const gradients: StepGradient[] = [];
    for (let time = steps.length - 1; time >= 0; time--) {
      gradients[time] = tf.tidy(() => lstm.backwardStep(atStates, steps[time], traces[time], gradients[time + 1]));
    }
    for (let direction = 0; direction < 2 && steps.length > 1; direction++) {
      const atGates = tf.concat(gradients.flatMap(({ byDirection }) => byDirection?.[direction] ?? []));
      const inputs = tf.concat(traces.flatMap(({ previousHidden }) => previousHidden?.[direction] ?? []));
      weights.recurrent[direction].setGradient(tf.transpose(atGates), inputs);
    }
    const atGates = tf.concat(gradients.map(({ atGates }) => atGates));
    const atProjected = scatterRows(atGates, tf.concat(steps.map(({ inputs }) => inputs)), projected.shape[0]);
    return projectionBackward(withColumns(atProjected, 8 * size));
  };
  return [output, backward];
}
