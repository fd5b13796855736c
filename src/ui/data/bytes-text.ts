import { format } from 'd3';

/** `1.25 MB` */
export function bytesText(bytes: number): string {
  return format('.3~s')(bytes).replace(/[kMGT]?$/, ' $&B');
}
