import { getLIDModel } from 'fasttext.wasm.js';

const model = await (await getLIDModel()).load();

// The package's own identify() is asynchronous, and slower than this.
export function detect(text: string): string {
  // It would read only the first line.
  const predictions = model.predict(text.replaceAll('\n', ' '), 1, 0);
  const label = predictions.size() > 0 ? predictions.get(0)[1] : '';
  predictions.delete();
  return label;
}
