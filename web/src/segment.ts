import { stripText } from './kernel.ts';
import { endAt, labelAt, type Model, resultAt, startAt } from './model.ts';
import type { Span } from './types.ts';

const LIMIT = 10_000_000;

/** Has the kernel cut a text, a block at a time, and joins the spans that go on from one block to the next. */
export function segmentText(model: Model, slot: number, text: string): Span[] {
  if (text.length > LIMIT) throw new RangeError(`segment takes at most ${LIMIT} characters`);
  const { wasm, state, wholeText } = model.kernel;
  stripText(model.kernel, text, text.length, true);
  const spans: Span[] = [];
  const joined = new Map<Span, number>();
  for (let from = 0; from < text.length; ) {
    const count = wasm.segment(state, slot, wholeText + 2 * from, text.length - from);
    for (let i = 0; i < count; i++) {
      const result = resultAt(model, i);
      const before = spans.at(-1);
      if (before?.tag === result.tag && before.script === result.script) {
        joined.set(before, labelAt(model, i));
        continue;
      }
      const start = before ? from + startAt(model, i) : 0;
      if (before) before.end = start;
      spans.push({ start, end: text.length, ...result });
    }
    from += endAt(model, Math.max(count - 1, 0));
  }
  if (text && spans.length === 0) return [{ start: 0, end: text.length, ...resultAt(model, 0) }];
  for (const [span, label] of joined) {
    wasm.sampleProse(state, wholeText + 2 * span.start, span.end - span.start);
    wasm.rescore(state, slot, label);
    const { confidence, reliable } = resultAt(model, 0);
    Object.assign(span, { confidence, reliable });
  }
  return spans;
}
