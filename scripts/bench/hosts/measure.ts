// Runs inside the host that is measured: a fresh Node process or a Chromium page.

type Call = (input: string | string[]) => unknown;

export interface Contender {
  /** The module to import, and its function to call. */
  url: string;
  call: string;
}

/** A program that times itself: it gets a file of texts and the milliseconds to spend. */
export interface NativeContender {
  program: string;
  textFile: string;
}

export interface Comparison {
  texts: string[];
  functions: (Contender | NativeContender)[];
}

export interface Start {
  milliseconds: number;
  bytes: number;
}

export type Job = { comparisons: Comparison[] } | { start: string; texts: string[] };

export interface Host {
  read(asset: string): Promise<Uint8Array>;
  /** The process's resident bytes, after collecting garbage. */
  memory(): Promise<number>;
  /** Gives microseconds a call. */
  timeNative?(callee: NativeContender, milliseconds: number): number;
}

const ROUNDS = 11;
const MIN_ROUNDS = 3;
const SLICE_MS = 10;
const FIRST_WARM_UP_MS = 300;
/** A contender that has spent this long, which takes very slow calls, sits out the later rounds. */
const TIME_LIMIT_MS = 300;
const TEXTS_IN_A_BATCH = 100;

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/** Gives microseconds a call for each contender of each comparison, or the cost of a start. */
export async function run(job: Job, host: Host): Promise<number[][] | Start> {
  Object.assign(globalThis, { host });
  if ('start' in job) return start(job.start, job.texts, host);
  const results = [];
  for (const each of job.comparisons) results.push(await compare(each, host));
  return results;
}

async function start(url: string, texts: string[], host: Host): Promise<Start> {
  const before = await host.memory();
  const began = performance.now();
  const { detect } = await import(url);
  detect('Wo ist der Bahnhof?');
  const milliseconds = performance.now() - began;
  for (const text of texts) detect(text);
  return { milliseconds, bytes: (await host.memory()) - before };
}

async function compare({ texts, functions }: Comparison, host: Host): Promise<number[]> {
  const runners = [];
  for (const callee of functions) {
    const slice = 'program' in callee ? () => host.timeNative?.(callee, SLICE_MS) ?? NaN : await timerOf(callee, texts);
    runners.push({ slice, times: [] as number[], spent: 0 });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const runner of runners) {
      if (round >= MIN_ROUNDS && runner.spent > TIME_LIMIT_MS) continue;
      const began = performance.now();
      runner.times.push(await runner.slice());
      runner.spent += performance.now() - began;
    }
  }
  return runners.map(({ times }) => median(times));
}

const warm = new Set<Call>();
/** Keeps the engine from dropping a call whose result is unused. */
export let lastResult: unknown;

/** Warms a function up, and gives one that times it for about a slice, on the next texts in turn. */
async function timerOf({ url, call: name }: Contender, texts: string[]): Promise<() => Promise<number>> {
  const contender = await import(url);
  const call: Call = contender[name];
  if (!warm.has(call)) contender.preload?.();
  const batch = name === 'detectMany' ? Math.min(TEXTS_IN_A_BATCH, texts.length) : 1;
  const batches = () => Array.from({ length: texts.length / batch }, (_, i) => texts.slice(i * batch, (i + 1) * batch));
  const inputs = name === 'detectMany' ? batches() : texts;
  const isAsync = name.endsWith('Async');
  let next = 0;
  const time = async (count: number) => {
    const began = performance.now();
    if (isAsync) for (let i = next; i < next + count; i++) lastResult = await call(inputs[i % inputs.length]);
    else repeat(call, inputs, next, count);
    next = (next + count) % inputs.length;
    return (performance.now() - began) / count;
  };
  let count = 1;
  await time(count); // some load their models now
  const warmUpEnd = performance.now() + (warm.has(call) ? 3 * SLICE_MS : FIRST_WARM_UP_MS);
  warm.add(call);
  while (performance.now() < warmUpEnd) count = Math.min(8 * count, Math.ceil(SLICE_MS / (await time(count))));
  const fairSample = Math.min(20, Math.ceil(inputs.length / 100));
  return async () => (1000 * (await time(Math.max(count, fairSample)))) / batch;
}

function repeat(call: Call, inputs: (string | string[])[], first: number, count: number): void {
  for (let i = 0, at = first; i < count; i++) {
    lastResult = call(inputs[at]);
    if (++at === inputs.length) at = 0;
  }
}
