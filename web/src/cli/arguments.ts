import { parseArgs } from 'node:util';

export const HELP = `Usage: isogloss [OPTION...] [TEXT...]

Prints the language of the text, of each --file, or of standard input.

  -f, --file PATH      read a file ("-" is standard input); may be repeated
  -l, --lines          answer for each line, or each TEXT, as it arrives
  -j, --json           print the whole result, one JSON value a line
      --top N          print the N best candidates with their confidence
      --encoding NAME  the input's encoding, such as windows-1251; by default
                       UTF-8, or UTF-16 with a byte order mark

  -m, --model NAME     standard (default), tiny, large or romansh
      --profile PATH   a profile of your own, from a file or a URL
      --only TAGS      answer only with these, such as en,de,fr
      --exclude TAGS   never answer with these
      --prefer TAGS    settle doubt in favour of these
      --prior NAME     popular (default) or uniform

      --languages      list the model's languages
  -v, --version        print the version
  -h, --help           print this help

Examples:
  isogloss "Wo ist der Bahnhof?"
  isogloss --lines --json < posts.txt
  isogloss --only en,es -- "$message"
`;

/** A mistake in the command line, as opposed to one in the input. */
export class UsageError extends Error {}

export type Arguments = ReturnType<typeof parseArguments>;

export function parseArguments(args: string[]) {
  const { values, positionals: texts } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      file: { type: 'string', short: 'f', multiple: true },
      lines: { type: 'boolean', short: 'l' },
      json: { type: 'boolean', short: 'j' },
      top: { type: 'string' },
      encoding: { type: 'string' },
      model: { type: 'string', short: 'm' },
      profile: { type: 'string' },
      only: { type: 'string', multiple: true },
      exclude: { type: 'string', multiple: true },
      prefer: { type: 'string', multiple: true },
      prior: { type: 'string' },
      languages: { type: 'boolean' },
      version: { type: 'boolean', short: 'v' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const { only, exclude, prefer, prior, top, model, file, ...rest } = values;
  if (texts.length && file) throw new UsageError('Give either text or --file, and repeat --file for each file');
  if (model !== undefined && values.profile !== undefined) throw new UsageError('Give either --model or --profile');
  if (top !== undefined && !/^[1-9]\d*$/.test(top))
    throw new UsageError(`--top takes a number from 1 up, not "${top}"`);
  new TextDecoder(values.encoding); // throws a RangeError for an unknown name
  return {
    ...rest,
    texts,
    files: file ?? ['-'],
    top: top === undefined ? undefined : Number(top),
    model: oneOf('--model', model, ['standard', 'tiny', 'large', 'romansh']),
    detectorOptions: {
      only: splitTags(only),
      exclude: splitTags(exclude),
      prefer: splitTags(prefer),
      prior: oneOf('--prior', prior, ['popular', 'uniform']),
    },
  };
}

/** The first choice is the default. */
function oneOf<const T extends string>(flag: string, value: string | undefined, choices: T[]): T {
  const choice = value === undefined ? choices[0] : choices.find((name) => name === value);
  if (!choice) throw new UsageError(`${flag} takes one of ${choices.join(', ')}, not "${value}"`);
  return choice;
}

function splitTags(lists: string[] | undefined): string[] | undefined {
  return lists?.flatMap((list) => list.match(/[^\s,]+/g) ?? []);
}
