// Reads a job from a file, and prints its result.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { run } from './measure.ts';

const { job, assets } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const result = await run(job, {
  read: (asset) => readFile(assets[asset]),
  async memory() {
    gc?.();
    await setTimeout(20); // pages go back to the system in the background
    gc?.();
    return process.memoryUsage.rss();
  },
  timeNative: ({ program, textFile }, milliseconds) => Number(execFileSync(program, [textFile, String(milliseconds)])),
});
console.log(JSON.stringify(result));
