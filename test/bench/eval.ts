import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, scratchFolder } from '../command.ts';
import { sharedPath } from '../data.ts';

/** The English test set of CoNLL 2017 has 25,096 words. Stanford's output splits tokens and sentences otherwise. */
const SIZES = [
  { name: '25k words', copies: 1, repeats: 5 },
  { name: '1M words', copies: 40, repeats: 3 },
];

/** Node cannot ask for a child's peak memory, so Python starts the command and reports on it. */
const MEASURE = `
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(time.perf_counter() - start, peak * (1 if sys.platform == 'darwin' else 1024) / 1e6)
`;

/** The whole process: the fastest of some runs, with its peak memory. */
function measure(command: string[], repeats: number) {
  const runs = Array.from({ length: repeats }, () => {
    const { status, stdout, stderr, error } = spawnSync('python3', ['-c', MEASURE, ...command], { encoding: 'utf8' });
    if (status !== 0) throw new Error(`${command.join(' ')} failed: ${error ?? stderr}`);
    const [seconds, megabytes] = stdout.split(' ').map(Number);
    return { seconds, megabytes };
  });
  return runs.sort((a, b) => a.seconds - b.seconds)[0];
}

/** `arclens eval`, beside the UD scorer if that is on the PATH as `udeval`. */
export async function benchEval(): Promise<{ name: string; value: number; unit: string; peer?: number }[]> {
  const hasPeer = spawnSync('udeval', ['--help']).status === 0;
  const folder = scratchFolder();
  try {
    return SIZES.flatMap(({ name, copies, repeats }) => {
      const files = ['gold.conllu', 'Stanford.conllu'].map((file) => {
        writeFileSync(join(folder, file), readFileSync(sharedPath('data/conll17/en', file), 'utf8').repeat(copies));
        return join(folder, file);
      });
      const ours = measure([process.execPath, BIN, 'eval', ...files], repeats);
      const peer = hasPeer ? measure(['udeval', '-v', ...files], copies === 1 ? repeats : 1) : undefined;
      return [
        { name: `eval, ${name}: time`, value: ours.seconds, unit: 's', peer: peer?.seconds },
        { name: `eval, ${name}: peak memory`, value: ours.megabytes, unit: 'MB', peer: peer?.megabytes },
      ];
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
