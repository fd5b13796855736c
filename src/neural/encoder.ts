// The word representation and the sentence BiLSTM (Smith et al. 2018, section 3), with a last affine layer.
import * as tf from '@tensorflow/tfjs-core';
import type { Random } from '../base/random.ts';
import type { TrainingSettings } from '../study/training-settings.ts';
import { capacity } from './backend.ts';
import type { Batch } from './batch.ts';
import { dropoutMask, masked } from './dropout.ts';
import { Lanes } from './lanes.ts';
import { biLstm, type LstmWeights } from './lstm.ts';
import { Constants, type Pass, type RowIndex, read } from './matrix.ts';
import type { Network } from './network.ts';
import type { Matrix } from './ops.ts';
import { glorotSpread, type ParameterSpec } from './parameters.ts';
import { FIRST_ROW, type Vocabulary } from './vocabulary.ts';
import { dense } from './weight.ts';

/**
 * The wide initialisation. Characters and tags start loud and words start quiet, so that the network first learns
 * what holds for unseen words too.
 */
const WORD_SPREAD = 0.02;
const TAG_SPREAD = 1.7;
const CHARACTER_SPREAD = 1.7;
const INPUT_GAIN = 1.5;

function denseSpecs(name: string, inputs: number, outputs: number, spread: number): ParameterSpec[] {
  return [
    { name: `${name}.weight`, kind: 'weight', rows: outputs, columns: inputs, spread },
    { name: `${name}.bias`, kind: 'weight', rows: 1, columns: outputs, spread: 0 },
  ];
}

function lstmSpecs(name: string, inputs: number, size: number, wide: boolean): ParameterSpec[] {
  const [weight, bias] = denseSpecs(name, inputs, 8 * size, glorotSpread(inputs, 4 * size) * (wide ? INPUT_GAIN : 1));
  // DyNet adds 1 to the forget gate.
  const offset = (index: number): number => (!wide && Math.floor(index / size) % 4 === 1 ? 1 : 0);
  const recurrent = { kind: 'weight', rows: 4 * size, columns: size, spread: glorotSpread(size, 4 * size) } as const;
  return [
    weight,
    { ...bias, offset },
    { name: `${name}.forward`, ...recurrent },
    { name: `${name}.backward`, ...recurrent },
  ];
}

/** The parameters of an encoder that gives `outputSize` values per token. */
export function encoderSpecs(settings: TrainingSettings, vocabulary: Vocabulary, outputSize: number): ParameterSpec[] {
  const { features, wordSize, charSize, charLstmSize, posSize, lstmSize } = settings;
  const wide = settings.initialisation === 'wide';
  const table = (name: string, items: string[], columns: number, wideSpread: number): ParameterSpec => {
    const spread = wide ? wideSpread : Math.sqrt(3 / columns);
    return { name, kind: 'table', rows: FIRST_ROW + items.length, columns, spread };
  };
  const specs = [table('words', vocabulary.words, wordSize, WORD_SPREAD)];
  let inputs = wordSize;
  if (features.includes('pos')) {
    specs.push(table('tags', vocabulary.tags, posSize, TAG_SPREAD));
    inputs += posSize;
  }
  if (features.includes('char')) {
    specs.push(table('characters', vocabulary.characters, charSize, CHARACTER_SPREAD));
    specs.push(...lstmSpecs('spelling', charSize, charLstmSize, wide));
    inputs += 2 * charLstmSize;
  }
  for (let layer = 0; layer < settings.lstmLayers; layer++) {
    specs.push(...lstmSpecs(`sentence${layer}`, layer === 0 ? inputs : 2 * lstmSize, lstmSize, wide));
  }
  return [...specs, ...denseSpecs('top', 2 * lstmSize, outputSize, glorotSpread(2 * lstmSize, outputSize))];
}

export interface Encoding {
  /** `[tokens, outputSize]`, perhaps with spare rows at the end. */
  values: Float32Array;
  /** Takes the loss's gradient at `values`, and sets the gradient of every parameter of the encoder. */
  backward(gradient: Float32Array): Promise<void>;
}

/** One batch's way through the encoder. */
class EncoderRun {
  private readonly constants = new Constants();
  private readonly rowCount: number;

  constructor(
    private readonly network: Network,
    private readonly batch: Batch,
    private readonly random?: Random,
  ) {
    this.rowCount = capacity(batch.wordRows.length);
  }

  private mask(rows: number, columns: number, rate: number): Matrix | undefined {
    return this.random && rate > 0 ? dropoutMask(rows, columns, rate, this.random) : undefined;
  }

  private drop(input: Matrix, rate: number): Pass {
    return masked(input, this.mask(...input.shape, rate));
  }

  private lstm(name: string, input: Matrix, lanes: Lanes, outputs: RowIndex): Pass {
    const { network, constants } = this;
    const weights: LstmWeights = {
      input: network.weight(`${name}.weight`),
      bias: network.weight(`${name}.bias`),
      recurrent: [network.weight(`${name}.forward`), network.weight(`${name}.backward`)],
    };
    const size = weights.recurrent[0].value.shape[1];
    const mask = this.mask(2 * lanes.steps[0].lanes, size, network.settings.recurrentDropout);
    const [dropped, dropBackward] = this.drop(input, network.settings.dropout);
    const [output, backward] = biLstm(dropped, weights, { lanes, outputs, constants, mask, training: !!this.random });
    return [output, (gradient) => dropBackward(backward(gradient))];
  }

  /** Each distinct character is projected once, and each distinct form is read once. */
  private spell(): Pass {
    const { characterRows, spellings, spellingIds, longestSpelling } = this.batch;
    const table = this.network.table('characters');
    const characters = table.lookUp(
      characterRows,
      capacity(characterRows.length, Math.min(table.rows, 2 * this.rowCount)),
    );
    const lanes = new Lanes(spellings, { lanes: this.rowCount, steps: longestSpelling });
    return this.lstm('spelling', characters, lanes, lanes.lastStates(spellingIds, this.rowCount));
  }

  /** x = word ∘ tag ∘ characters, and the way back from its gradient into the tables. */
  private represent(): [Matrix, (gradient: Matrix) => Promise<void>] {
    const { network, batch, rowCount } = this;
    const { features } = network.settings;
    const lookUps = [{ table: network.table('words'), rows: batch.wordRows }];
    if (features.includes('pos')) lookUps.push({ table: network.table('tags'), rows: batch.tagRows });
    const parts = lookUps.map(({ table, rows }) => table.lookUp(rows, rowCount));
    const [spelled, spellBackward] = features.includes('char') ? this.spell() : [];
    const backward = async (gradient: Matrix): Promise<void> => {
      const width = gradient.shape[1];
      const atCharacters = spelled && spellBackward?.(tf.slice(gradient, [0, width - spelled.shape[1]]));
      const [atInput, atCharacterRows] = await Promise.all([read(gradient), atCharacters && read(atCharacters)]);
      let offset = 0;
      for (const { table, rows } of lookUps) {
        table.addGradient(rows, atInput, width, offset);
        offset += table.columns;
      }
      if (atCharacterRows) network.table('characters').addGradient(batch.characterRows, atCharacterRows);
    };
    return [tf.concat(spelled ? [...parts, spelled] : parts, 1), backward];
  }

  async run(): Promise<Encoding> {
    const { network, batch } = this;
    const { tokenStart } = batch;
    const tokens = new Int32Array(batch.wordRows.length).map((_, token) => token);
    const lanes = new Lanes(batch.sentences.map((_, at) => tokens.subarray(tokenStart[at], tokenStart[at + 1])));
    const outputs = lanes.everyState(this.rowCount);
    const [words, wordsBackward] = this.represent();
    const passes: Pass[] = [];
    const last = (): Matrix => passes.at(-1)?.[0] ?? words;
    for (let layer = 0; layer < network.settings.lstmLayers; layer++) {
      passes.push(this.lstm(`sentence${layer}`, last(), lanes, outputs));
    }
    passes.push(this.drop(last(), network.settings.outputDropout));
    passes.push(dense(last(), network.weight('top.weight'), network.weight('top.bias')));
    return {
      values: await read(last()),
      backward: (gradient) =>
        wordsBackward(passes.reduceRight((at, [, backward]) => backward(at), tf.tensor2d(gradient, last().shape))),
    };
  }
}

/** Call inside `scoped`. With a generator it is a training pass, with dropout and a way back. */
export function encode(network: Network, batch: Batch, random?: Random): Promise<Encoding> {
  return new EncoderRun(network, batch, random).run();
}
