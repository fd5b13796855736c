import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Queue } from '../../src/base/queue.ts';

test('work is done one piece at a time, in order, and a failure is told only to its own caller', async () => {
  const queue = new Queue();
  const log: string[] = [];
  const slow = queue.add(async () => {
    await setTimeout(10);
    log.push('slow');
    throw new Error('failed');
  });
  const quick = queue.add(() => log.push('quick'));
  await queue.idle();
  expect(log).toEqual(['slow', 'quick']);
  await expect(slow).rejects.toThrow('failed');
  expect(await quick).toBe(2);
});
