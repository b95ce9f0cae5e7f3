import { createReadStream } from 'node:fs';
import { Sample } from './sample.ts';

const BYTE_ORDER_MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** Gives the text of a file, or of standard input for "-", piece by piece. */
export async function* readText(path: string, encoding: string | undefined): AsyncGenerator<string> {
  const stream: AsyncIterable<Buffer> = path === '-' ? process.stdin : createReadStream(path);
  let decoder: TextDecoder | undefined;
  try {
    for await (const bytes of stream) {
      // Text in another encoding would get a wrong answer, so it is refused unless the user has named the encoding.
      decoder ??= new TextDecoder(encoding ?? BYTE_ORDER_MARKS[bytes.toString('hex', 0, 2)], { fatal: !encoding });
      yield decoder.decode(bytes, { stream: true });
    }
    if (decoder) yield decoder.decode();
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const problem =
      code === 'ERR_ENCODING_INVALID_ENCODED_DATA'
        ? `it is not valid ${decoder?.encoding.toUpperCase()}. Name its encoding, as in --encoding windows-1252`
        : message;
    throw new Error(`Cannot read ${path === '-' ? 'standard input' : path}: ${problem}`, { cause });
  }
}

export async function wholeText(pieces: AsyncIterable<string>): Promise<string> {
  const sample = new Sample();
  for await (const piece of pieces) sample.add(piece);
  return sample.text;
}

/** Gives the lines that each piece completes. Unlike readline, it bounds the memory that one endless line takes. */
export async function* lineBatches(pieces: AsyncIterable<string>): AsyncGenerator<string[]> {
  let openLine = new Sample();
  let afterReturn = false;
  for await (const piece of pieces) {
    if (!piece) continue;
    const lines = (afterReturn ? piece.replace(/^\n/, '') : piece).split(/\r\n?|\n/);
    afterReturn = piece.endsWith('\r');
    const unfinished = lines.pop() ?? '';
    if (lines.length) {
      openLine.add(lines[0]);
      lines[0] = openLine.text;
      openLine = new Sample();
      yield lines;
    }
    openLine.add(unfinished);
  }
  if (openLine.text) yield [openLine.text];
}
