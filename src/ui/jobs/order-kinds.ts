import type { Job, JobResult } from '../../jobs/job.ts';

/** How one kind of order is carried out. Its plan is stored: JSON, with files anywhere inside. */
export interface OrderKind<Plan> {
  job(plan: Plan): Job;
  /** Puts the result into the study. After a crash it may be called again. */
  finish(study: string, plan: Plan, result: JobResult): Promise<void> | void;
}

/** By the name that is stored with an order. Each is loaded when it is first needed. */
export const ORDER_KINDS = {
  run: async () => (await import('../train/runs.ts')).runOrders,
  tagger: async () => (await import('../tagger/experiments.ts')).taggerOrders,
  vectors: async () => (await import('../train/vectors.ts')).vectorOrders,
};
