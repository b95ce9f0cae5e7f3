import { byId } from '../page/dom.ts';
import { EXAMPLES, offerExamples, ROMANSH_EXAMPLES } from '../page/examples.ts';
import { textBox } from '../page/text-box.ts';
import { showAnswer } from './answer.ts';
import { startOptions } from './options.ts';
import { type Loaded, startPicker } from './picker.ts';
import { showReading } from './reading.ts';
import { startSnippet } from './snippet.ts';

export function startDetect() {
  const input = byId<HTMLTextAreaElement>('detect-text');
  const box = textBox(input, byId('answer'), update);
  const readOptions = startOptions(update);
  const showSnippet = startSnippet();
  let model: Loaded | undefined;

  function update() {
    if (!model) return;
    const { detector, profile } = model;
    const text = input.value;
    const options = readOptions(detector);
    showAnswer(model, text, options);
    showReading(detector, text, options);
    showSnippet(profile, text, options, detector.detect(text, options));
  }

  const offer = (examples = EXAMPLES) => offerExamples(byId('detect-examples'), examples, box.set);
  offer();
  startPicker((next) => {
    if (next.profile === 'romansh') offer(ROMANSH_EXAMPLES);
    else if (model?.profile === 'romansh') offer();
    model = next;
    update();
  });
  return box.refresh;
}
