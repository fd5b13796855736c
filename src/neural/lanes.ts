import { capacity, currentBackend } from './backend.ts';
import { type RowIndex, rowIndex, stridedIndex } from './matrix.ts';

/** Row numbers that depend only on how many lanes a step has. */
export interface StepShape {
  lanes: number;
  /** The first `2 * lanes` rows: the states that carry on into this step. */
  alive: RowIndex;
  /** The rows of the forward and of the backward direction. */
  directions: RowIndex[];
  /** With each row cut in four, the rows of each gate. */
  gates: RowIndex[];
}

export interface Step extends StepShape {
  /** The rows of the projected input that this step reads. */
  inputs: RowIndex;
  /** Where this step's rows start when all steps are stacked. */
  offset: number;
}

function stepShape(lanes: number): StepShape {
  return {
    lanes,
    alive: stridedIndex(0, 1, 2 * lanes),
    directions: [0, 1].map((direction) => stridedIndex(direction, 2, lanes)),
    gates: [0, 1, 2, 3].map((gate) => stridedIndex(gate, 4, 2 * lanes)),
  };
}

/**
 * Lays sequences side by side for a BiLSTM, which runs both directions in one matrix: row `2 * lane + direction`.
 * The longest come first, so on wasm the matrix shrinks as sequences end and nothing is padded. On WebGL it keeps
 * one shape; what a lane computes past its end is never read, and so gets no gradient.
 */
export class Lanes {
  readonly steps: Step[] = [];
  private readonly laneOf: Int32Array;

  /** Each sequence lists rows of the BiLSTM's input, and is not empty. `steady` is for `capacity`. */
  constructor(
    private readonly sequences: ArrayLike<number>[],
    steady?: { lanes: number; steps: number },
  ) {
    const order = sequences.map((_, index) => index).sort((a, b) => sequences[b].length - sequences[a].length);
    this.laneOf = new Int32Array(order.length);
    for (let lane = 0; lane < order.length; lane++) this.laneOf[order[lane]] = lane;
    let alive = order.length;
    let shape = stepShape(capacity(alive, steady?.lanes));
    let offset = 0;
    for (let time = 0; time < capacity(sequences[order[0]].length, steady?.steps); time++) {
      while (alive > 0 && sequences[order[alive - 1]].length <= time) alive--;
      if (alive < shape.lanes && currentBackend() === 'wasm') shape = stepShape(alive);
      const inputs = new Int32Array(2 * shape.lanes);
      for (let lane = 0; lane < alive; lane++) {
        const sequence = sequences[order[lane]];
        inputs[2 * lane] = 2 * sequence[time];
        inputs[2 * lane + 1] = 2 * sequence[sequence.length - 1 - time] + 1;
      }
      this.steps.push({ ...shape, inputs: rowIndex(inputs), offset });
      offset += 2 * shape.lanes;
    }
  }

  private stateRow(sequence: number, time: number, direction: number): number {
    return this.steps[time].offset + 2 * this.laneOf[sequence] + direction;
  }

  /** Picks both directions' states at each item of each sequence in turn, for `rowCount` rows of output. */
  everyState(rowCount: number): RowIndex {
    const rows = new Int32Array(2 * rowCount);
    let at = 0;
    this.sequences.forEach(({ length }, sequence) => {
      for (let time = 0; time < length; time++) {
        rows[at++] = this.stateRow(sequence, time, 0);
        rows[at++] = this.stateRow(sequence, length - 1 - time, 1);
      }
    });
    return rowIndex(rows);
  }

  /** Picks both directions' last states of each of the given sequences, for `rowCount` rows of output. */
  lastStates(sequences: Int32Array, rowCount: number): RowIndex {
    const rows = new Int32Array(2 * rowCount);
    sequences.forEach((sequence, at) => {
      rows[2 * at] = this.stateRow(sequence, this.sequences[sequence].length - 1, 0);
      rows[2 * at + 1] = rows[2 * at] + 1;
    });
    return rowIndex(rows);
  }
}
