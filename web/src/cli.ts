#!/usr/bin/env node

import { existsSync, readFileSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { type Arguments, HELP, parseArguments, UsageError } from './cli/arguments.ts';
import { lineBatches, readText, wholeText } from './cli/input.ts';

const MODELS = {
  standard: () => import('./index.ts'),
  tiny: () => import('./tiny.ts'),
  large: () => import('./large.ts'),
  romansh: () => import('./romansh.ts'),
};

async function openDetector({ model, profile, detectorOptions }: Arguments) {
  if (profile === undefined) return (await MODELS[model]()).createDetector(detectorOptions);
  return (await import('./core.ts')).loadDetector(profile, detectorOptions);
}

/** Gives a function from a text to its line of output. */
function formatter(detector: Awaited<ReturnType<typeof openDetector>>, { json, top }: Arguments) {
  return (text: string, file?: string): string => {
    if (json) {
      const results = top ? detector.rank(text, { top }) : [detector.detect(text)];
      const named = file === undefined ? results : results.map((result) => ({ file, ...result }));
      return `${JSON.stringify(top ? named : named[0])}\n`;
    }
    const answer = top
      ? detector
          .rank(text, { top })
          .map(({ tag, confidence }) => `${tag}:${confidence.toFixed(3)}`)
          .join(' ')
      : detector.detect(text).tag;
    return file === undefined ? `${answer}\n` : `${answer}\t${file.replace(/\p{Cc}/gu, '?')}\n`;
  };
}

async function* output(args: Arguments): AsyncGenerator<string> {
  if (args.help) return yield HELP;
  if (args.version)
    return yield `${JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version}\n`;

  const detector = await openDetector(args);
  if (args.languages) {
    for (const language of detector.languages()) {
      yield `${args.json ? JSON.stringify(language) : `${language.tag}\t${language.name}`}\n`;
    }
    return;
  }

  const format = formatter(detector, args);
  const formatLines = (lines: string[]) => lines.map((line) => format(line)).join('');
  if (args.texts.length) {
    if (args.texts.every((text) => /[./\\]/.test(text) && existsSync(text))) {
      console.error('isogloss: Arguments are read as text. To read a file, put --file before its name.');
    }
    return yield args.lines ? formatLines(args.texts) : format(args.texts.join(' '));
  }
  for (const file of args.files) {
    const pieces = readText(file, args.encoding);
    if (args.lines) for await (const lines of lineBatches(pieces)) yield formatLines(lines);
    else yield format(await wholeText(pieces), args.files.length > 1 ? file : undefined);
  }
}

try {
  const words = process.argv.slice(2);
  await pipeline(output(parseArguments(!words.length && process.stdin.isTTY ? ['--help'] : words)), process.stdout);
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'EPIPE') process.exit(); // the reader has what it wants, as with `| head`
  const isUsage = error instanceof UsageError || error instanceof RangeError || code?.startsWith('ERR_PARSE_ARGS');
  console.error(`isogloss: ${message}${isUsage ? '\nSee isogloss --help.' : ''}`);
  process.exit(isUsage ? 2 : 1);
}
