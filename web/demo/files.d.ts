// scripts/bundle/demo.go defines these.

/** The demo's files by plain name. A path has the hash of the contents in it. */
declare const FILES: Record<string, { path: string; bytes: number }>;

/** Changes when any file does. Only the service worker has it. */
declare const RELEASE: string;
