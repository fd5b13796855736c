import type { Notice } from '../base/errors.ts';
import type { BackendInUse } from '../neural/choose-backend.ts';

export interface EpochResult {
  /** From 1. */
  epoch: number;
  /** Dev LAS, in percent. */
  las: number;
  /** Mean training loss per word. */
  loss: number;
  /** Training speed, without the parsing of the dev set. */
  wordsPerSecond: number;
}

/** What long work tells of itself as it goes. */
export type WorkEvent =
  | { kind: 'progress'; done: number }
  | { kind: 'notice'; notice: Notice }
  | ({ kind: 'epoch' } & EpochResult)
  | ({ kind: 'backend' } & BackendInUse);

export type Report = (event: WorkEvent) => void;

export function reportNotices(report: Report, notices: Notice[]): void {
  for (const notice of notices) report({ kind: 'notice', notice });
}
