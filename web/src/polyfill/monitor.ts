type ProgressListener = (event: ProgressEvent) => unknown;

/** What `create` hands to its `monitor` option. */
export interface CreateMonitor extends EventTarget {
  ondownloadprogress: ProgressListener | null;
  addEventListener(
    type: 'downloadprogress',
    listener: ProgressListener,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...listening: Parameters<EventTarget['addEventListener']>): void;
}

export function newMonitor(): CreateMonitor {
  const monitor = new EventTarget() as CreateMonitor;
  monitor.ondownloadprogress = null;
  monitor.addEventListener('downloadprogress', (event) => monitor.ondownloadprogress?.(event));
  return monitor;
}

/** Fires `downloadprogress`, then waits a task, so that a listener's promises can still abort the creation. */
export function reportProgress(monitor: CreateMonitor, loaded: number): Promise<void> {
  const progress = { lengthComputable: true, loaded, total: 1 };
  monitor.dispatchEvent(
    globalThis.ProgressEvent
      ? new ProgressEvent('downloadprogress', progress)
      : Object.assign(new Event('downloadprogress'), progress),
  );
  return new Promise((resolve) => setTimeout(resolve));
}
