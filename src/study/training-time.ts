import type { TrainingSettings } from './training-settings.ts';

/** Roughly what one core of a recent laptop does, with all that is not a matrix product counted in. */
const FLOPS = 28e9;
const SECONDS_PER_WORD = 30e-6;
/** Per running word: the characters that the character BiLSTM reads, and the distinct ones that it projects. */
const CHARACTERS_READ = 2.5;
const CHARACTERS_PROJECTED = 0.4;

function flopsPerWord(settings: TrainingSettings): number {
  const { features, wordSize, charSize, charLstmSize, posSize, lstmSize, lstmLayers, mlpSize } = settings;
  const biLstm = (inputs: number, size: number): number => 2 * inputs * 8 * size;
  const spelled = features.includes('char');
  const inputs = wordSize + (spelled ? 2 * charLstmSize : 0) + (features.includes('pos') ? posSize : 0);
  const spelling = biLstm(CHARACTERS_PROJECTED * charSize + CHARACTERS_READ * charLstmSize, charLstmSize);
  const sentence = biLstm(inputs + lstmSize, lstmSize) + (lstmLayers - 1) * biLstm(3 * lstmSize, lstmSize);
  return (spelled ? spelling : 0) + sentence + 2 * 2 * lstmSize * 4 * mlpSize;
}

/** A first guess at a run's time on one core. Training a word costs three times as much as parsing it. */
export function estimateSeconds(settings: TrainingSettings, trainWords: number, devWords: number): number {
  return settings.epochs * (3 * trainWords + devWords) * (flopsPerWord(settings) / FLOPS + SECONDS_PER_WORD / 3);
}
