import { spawnSync } from 'node:child_process';

/**
 * Node can neither ask for a child's peak memory nor keep it to a core, so Python starts the command and reports on
 * it. The system knows the peak of the largest process; that of them all together is sampled.
 */
const MEASURE = `
import json, os, resource, subprocess, sys, threading, time
command, source, target, one_core = json.loads(sys.argv[1])
def pin():
    if one_core and sys.platform == 'linux': os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
together = [0]
def sample():
    while True:
        time.sleep(0.25)
        rows = subprocess.check_output(['ps', '-A', '-o', 'pid=,ppid=,rss='], text=True).splitlines()
        together.append(sum(int(row[2]) for row in map(str.split, rows) if str(child.pid) in row[:2]) * 1024)
start = time.perf_counter()
child = subprocess.Popen(command, stdin=open(source or os.devnull), stdout=open(target or os.devnull, 'w'), preexec_fn=pin)
threading.Thread(target=sample, daemon=True).start()
if child.wait() != 0: sys.exit(1)
seconds = time.perf_counter() - start
largest = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == 'darwin' else 1024)
print(seconds, max(largest, *together) / 1e6)
`;

export const isOnPath = (program: string) => !spawnSync(program, ['--help']).error;

export interface Measured {
  seconds: number;
  megabytes: number;
}

/** The time and peak memory of a whole process and its children. `input` and `output` are files for its standard ones. */
export function measure(command: string[], { input = '', output = '', oneCore = false, folder = '.' } = {}): Measured {
  const args = ['-c', MEASURE, JSON.stringify([command, input, output, oneCore])];
  const { status, stdout, stderr, error } = spawnSync('python3', args, {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${error ?? stderr}`);
  const [seconds, megabytes] = stdout.split(' ').map(Number);
  return { seconds, megabytes };
}
