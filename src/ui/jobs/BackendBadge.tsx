import type { ReactNode } from 'react';
import { BACKEND_NAMES, backendOf, useJobs } from './state.ts';

/** The backends of the running jobs, or else that of the last one. */
export function BackendBadge(): ReactNode {
  const started = [...useJobs((state) => state.jobs).values()].filter(backendOf);
  const running = started.filter(({ state }) => state === 'running');
  const inUse = (running.length > 0 ? running : started.slice(-1)).flatMap((job) => backendOf(job) ?? []);
  if (inUse.length === 0) return null;
  return (
    <span className="badge" title={`Backend in use: ${inUse[0].reason}`}>
      {[...new Set(inUse.map(({ backend }) => BACKEND_NAMES[backend]))].join(' and ')}
    </span>
  );
}
