// A process of the pool. It does the jobs that it is sent, one at a time, and ends with its parent.
import { useClock } from '../base/clock.ts';
import { messageOf } from '../base/errors.ts';
import { JobWorker } from '../jobs/job-worker.ts';
import { startWasm } from '../neural/backend.ts';
import { CheckpointFile } from './folder-store.ts';
import { packFiles, type Reply, type Request, unpackFiles } from './job-messages.ts';

useClock({ kind: 'cpu', seconds: () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6 });

const parent = process.ppid;
const worker = new JobWorker(startWasm());

function reply(message: Reply): void {
  // Training seldom lets the event loop turn, so `disconnect` alone would come an epoch late.
  if (process.ppid !== parent) process.exit();
  process.send?.(message, (error: Error | null) => error && process.exit());
}

process.on('disconnect', () => process.exit());
process.on('message', async ({ spec, files, checkpoint }: Request) => {
  try {
    const checkpoints = checkpoint === undefined ? undefined : await CheckpointFile.open(checkpoint);
    const made = await worker.run(spec, await unpackFiles(files), (event) => reply({ event }), checkpoints);
    reply({ made: await packFiles(made) });
  } catch (error) {
    reply({ error: messageOf(error) });
  }
});
