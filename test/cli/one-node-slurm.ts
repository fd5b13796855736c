import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { hostname, userInfo } from 'node:os';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { scratchFolder } from '../command.ts';

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** A Slurm of its own on loopback, with its own key. Commands reach it, and no other, when they are given `env`. */
export async function startSlurm() {
  // The daemons bind to what the machine's name resolves to.
  const { address } = await lookup(hostname(), 4);
  if (address !== '127.0.0.1') throw new Error(`This test needs ${hostname()} to be 127.0.0.1, not ${address}.`);
  const folder = scratchFolder();
  const at = (name) => join(folder, name);
  const [controllerPort, nodePort] = await freePorts(2);
  const { username } = userInfo();
  chmodSync(folder, 0o755);
  for (const name of ['state', 'spool']) mkdirSync(at(name));
  writeFileSync(at('munge.key'), randomBytes(128), { mode: 0o600 });
  writeFileSync(
    at('slurm.conf'),
    `ClusterName=test
SlurmctldHost=${hostname().split('.')[0]}(127.0.0.1)
SlurmctldPort=${controllerPort}
SlurmdPort=${nodePort}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=${username}
SlurmdUser=${username}
AuthInfo=socket=${at('munge.socket')}
StateSaveLocation=${at('state')}
SlurmdSpoolDir=${at('spool')}
SlurmctldPidFile=${at('slurmctld.pid')}
SlurmdPidFile=${at('slurmd.pid')}
SlurmctldLogFile=${at('slurmctld.log')}
SlurmdLogFile=${at('slurmd.log')}
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=node NodeAddr=127.0.0.1 CPUs=2
PartitionName=main Nodes=node Default=YES State=UP
PartitionName=shut Nodes=node State=DOWN
`,
  );
  const env = { SLURM_CONF: at('slurm.conf') };
  const options = { env: { ...process.env, ...env } };
  const ask = (program, ...args) => execFileSync(program, args, { ...options, encoding: 'utf8', stdio: 'pipe' }).trim();
  const waitFor = (check) => vi.waitFor(check, { timeout: 240_000, interval: 500 });
  const daemons = [];
  const launch = (program, ...args) => daemons.unshift(spawn(program, args, { ...options, stdio: 'ignore' }));
  const stop = async () => {
    for (const daemon of daemons) if (daemon.kill()) await once(daemon, 'exit');
    rmSync(folder, { recursive: true, force: true });
  };
  const files = ['key', 'pid', 'seed', 'log'].map((kind) => `--${kind}-file=${at(`munge.${kind}`)}`);
  try {
    launch('munged', '--foreground', `--socket=${at('munge.socket')}`, ...files);
    await vi.waitFor(() => expect(existsSync(at('munge.socket'))).toBe(true), 20_000);
    launch('slurmctld', '-D');
    launch('slurmd', '-D', '-N', 'node');
    await vi.waitFor(() => expect(ask('sinfo', '-h', '-p', 'main', '-o', '%t')).toBe('idle'), 40_000);
  } catch (error) {
    await stop();
    throw error;
  }
  return { env, ask, stop, untilEmpty: () => waitFor(() => expect(ask('squeue', '-h')).toBe('')) };
}
