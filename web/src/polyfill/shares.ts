export interface LanguageDetectionResult {
  detectedLanguage: string;
  confidence: number;
}

interface Guess {
  tag: string;
  confidence: number;
}

/** What the polyfill needs of a detector. Every entry point with a model fits, and so does what `loadDetector` gives. */
export interface Model {
  rank(text: string, options: { top: number }): readonly Guess[];
  segment(text: string): readonly (Guess & { start: number; end: number })[];
  supports(locale: string): string | undefined;
}

/** The standard ends the list once this much is accounted for. */
const ENOUGH = 0.99;
/** Whatever a span's candidates past this many would get counts as unknown. */
const CANDIDATES = 64;
/** Confidences are multiples of this, so that they add up without rounding, in any order. */
const STEP = 2 ** -24;
/** `segment` has a limit and the standard's input has none, so text goes in by parts of this length. */
const PART_LENGTH = 1_000_000;

/** The standard's result list: each language's probability in each span, weighted by the span's length. */
export function languageShares(model: Model, text: string): LanguageDetectionResult[] {
  const weights = new Map<string, number>();
  let total = 0;
  for (let offset = 0; offset < text.length; offset += PART_LENGTH) {
    const part = text.slice(offset, offset + PART_LENGTH);
    for (const span of model.segment(part)) {
      const guesses =
        span.confidence >= ENOUGH ? [span] : model.rank(part.slice(span.start, span.end), { top: CANDIDATES });
      for (const { tag, confidence } of guesses) {
        if (tag === 'und') continue;
        const weight = confidence * (span.end - span.start);
        weights.set(tag, (weights.get(tag) ?? 0) + weight);
        total += weight;
      }
    }
  }

  // One step is held back, since the unknown share must be above 0.
  const stepsPerWeight = (1 / STEP - 1) / Math.max(text.length, total);
  const shares = Array.from(weights, ([detectedLanguage, weight]) => ({
    detectedLanguage,
    confidence: Math.floor(weight * stepsPerWeight) * STEP,
  })).sort((a, b) => b.confidence - a.confidence);
  const unknown = shares.reduce((rest, { confidence }) => rest - confidence, 1);

  const results: LanguageDetectionResult[] = [];
  let listed = 0;
  for (const share of shares) {
    if (share.confidence <= unknown || listed >= ENOUGH) break;
    results.push(share);
    listed += share.confidence;
  }
  results.push({ detectedLanguage: 'und', confidence: unknown });
  return results;
}
