// What the page and the worker say to each other.

import type { Progress } from 'isogloss/lab';

export type Request = { id: number; task: string; input: unknown } | { id: number; cancel: true };

export type Reply = { id: number } & ({ progress: Progress } | { result: unknown } | { error: string });

export interface Job {
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

/** A profile or a lab model. The worker opens it once for each name. */
export interface ModelFile {
  name: string;
  source: string | Blob;
}

/** Shipped models have their files' names, and taught ones this prefix. */
export const TAUGHT = 'taught';

/** The part of a job that lies between two fractions of it. */
export function partOf({ signal, onProgress }: Job, from: number, to: number, stage?: string): Job {
  return {
    signal,
    onProgress: (progress) =>
      onProgress({ stage: stage ?? progress.stage, fraction: from + progress.fraction * (to - from) }),
  };
}
