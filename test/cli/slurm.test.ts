// Against a real Slurm: apt-get install slurm-wlm, then ARCLENS_SLURM=1 npx vitest run test/cli/slurm.test.ts
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { toyText } from '../toy.ts';
import { startSlurm } from './one-node-slurm.ts';
import { TOY, workplace } from './studies.ts';

/** Job ids by title. */
const submitted = ({ stdout }) =>
  Object.fromEntries(Array.from(stdout.matchAll(/^(\S+)\t(.*)$/gm), ([, id, title]) => [title, id]));

describe.runIf(process.env.ARCLENS_SLURM)('on Slurm', { timeout: 600_000 }, () => {
  let slurm: Awaited<ReturnType<typeof startSlurm>>;
  beforeAll(async () => {
    slurm = await startSlurm();
  }, 90_000);
  afterAll(() => slurm?.stop(), 60_000);

  it('gives the results of a local run, and submits only what is neither finished nor queued', async () => {
    const { describe, study, hashes } = workplace(slurm.env);
    const out = 'it’s 100% $HOME';
    const treebanks = [
      { ...TOY, vectors: { text: 'raw.txt', size: 6, epochs: 1 } },
      { name: 'folded', train: ['train.conllu', 'dev.conllu'], folds: 2 },
    ];
    describe({ treebanks, systems: ['BASELINE', { system: 'COMBINED', treebanks: ['toy'] }] });
    const ids = submitted(await study(out, '--slurm', '--', '--partition=shut', '--time', '7'));
    expect(Object.keys(ids)).toHaveLength(9);
    expect(ids['toy tags'].split('_')[0]).toBe(ids['toy BASELINE'].split('_')[0]);
    expect(slurm.ask('squeue', '-h', '-j', ids['toy COMBINED'], '-o', '%l %E')).toBe(
      `7:00 afterok:${ids['toy tags']}(unfulfilled),afterok:${ids['toy vectors']}(unfulfilled)`,
    );
    expect(submitted(await study(out, '--slurm'))).toEqual({});

    slurm.ask('scancel', ids['toy BASELINE']);
    const again = submitted(await study(out, '--slurm'));
    expect(Object.keys(again)).toEqual(['toy BASELINE', 'collect the results']);
    slurm.ask('scontrol', 'update', 'PartitionName=shut', 'State=UP');
    await slurm.untilEmpty();

    await study('local');
    expect(Object.keys(hashes('local'))).toContain('trained/toy/COMBINED/seed-1.model');
    expect(hashes(out)).toEqual(hashes('local'));
    expect((await study(out, '--slurm')).stderr).toContain('3 of 3 runs finished');
    expect(slurm.ask('squeue', '-h')).toBe('');
  });

  it('goes on from the last epoch of a job that was stopped', async () => {
    const { at, write, describe, study, hashes } = workplace(slurm.env);
    write('train.conllu', toyText(120));
    describe({ systems: ['BASELINE'], epochs: 40 });
    const submit = async () => submitted(await study('out', '--slurm'))['toy BASELINE'];
    const logOf = (id) => readFileSync(at(`out/.work/slurm/logs/${id}.log`), 'utf8');
    const first = await submit();
    await vi.waitFor(() => expect(logOf(first)).toContain('epoch 2:'), { timeout: 120_000, interval: 20 });
    slurm.ask('scancel', first);
    await slurm.untilEmpty();
    const second = await submit();
    await slurm.untilEmpty();
    expect(logOf(second)).toContain(/epoch 2:.*/.exec(logOf(first))[0]);
    await study('local');
    expect(hashes('out')).toEqual(hashes('local'));
  });

  it('collects the other runs when a tagger fails, and passes on what sbatch refuses', async () => {
    const { at, write, describe, study, hashes } = workplace(slurm.env);
    write('untagged.conllu', toyText(8).replace(/^(\d+\t[^\t]+\t_\t)\w+/gm, '$1_'));
    describe({ treebanks: [{ ...TOY, train: 'untagged.conllu' }], systems: ['BASELINE', '+POS'] });
    const refused = await study('out', '--slurm', '--', '--partition=none');
    expect([refused.status, refused.stderr]).toEqual([2, expect.stringMatching(/sbatch failed: .*invalid partition/)]);

    await study('out', '--slurm');
    await slurm.untilEmpty();
    expect(Object.keys(hashes('out')).filter((location) => location.endsWith('.model'))).toEqual([
      'trained/toy/BASELINE/seed-1.model',
    ]);
    const logs = at('out/.work/slurm/logs');
    const logged = readdirSync(logs).map((name) => readFileSync(`${logs}/${name}`, 'utf8'));
    expect(logged.join('')).toMatch(/error: toy tags: untagged.conllu.*not finished: toy \+POS/s);
  });
});
