import type { Method } from 'isogloss/lab';
import { announce, byId, fill } from '../page/dom.ts';
import { COMMON_EXAMPLES, offerExamples } from '../page/examples.ts';
import { head, number } from '../page/format.ts';
import { inLab, shipped } from '../page/lab.ts';
import { METHODS, PUBLISHED } from '../page/methods.ts';
import { keepOffline } from '../page/offline.ts';
import { loadProfile, nameOf } from '../page/profiles.ts';
import { textBox } from '../page/text-box.ts';
import { type Contender, panelOf } from './panel.ts';
import { labPicture, wordPicture } from './pictures.ts';

const MAX_CHARACTERS = 2000;

const mainModel: Contender = {
  title: 'Isogloss standard',
  idea: 'The main model: each word adds a score to each language.',
  async load(onProgress) {
    const detector = await loadProfile('standard', onProgress);
    return {
      labels: detector.languages().length,
      async explain(text) {
        const explanation = detector.explain(text);
        return { ...explanation.result, picture: wordPicture(explanation, text) };
      },
    };
  },
};

const published = (method: Method): Contender => ({
  ...METHODS[method],
  async load(onProgress) {
    const file = shipped(`${method}.lab.gz`);
    const { labels } = await inLab('describe', file, { onProgress: ({ fraction }) => onProgress(fraction) });
    keepOffline(file.name);
    // The profile has the languages' names. Without it, their tags do.
    await loadProfile('standard').catch(() => {});
    return {
      labels: labels.length,
      async explain(text) {
        const explanation = await inLab('explain', { file, text });
        return { ...explanation.result, picture: labPicture(explanation) };
      },
    };
  },
});

export function startCompare() {
  const input = byId<HTMLTextAreaElement>('compare-text');
  const panels = [mainModel, ...PUBLISHED.map(published)].map((contender) => panelOf(contender, summarise));
  const box = textBox(input, byId('consensus'), () => {
    for (const panel of panels) panel.show(head(input.value, MAX_CHARACTERS));
  });

  function summarise() {
    if (panels.some(({ isBusy }) => isBusy())) return;
    const votes = new Map<string, number>();
    for (const tag of panels.map(({ answer }) => answer())) if (tag) votes.set(tag, (votes.get(tag) ?? 0) + 1);
    const tally = [...votes]
      .sort((a, b) => b[1] - a[1])
      .map(([tag, count]) =>
        count === panels.length ? `All five say ${nameOf(tag)}` : `${count} say${count > 1 ? '' : 's'} ${nameOf(tag)}`,
      );
    const cut = input.value.length > MAX_CHARACTERS ? `, of the first ${number(MAX_CHARACTERS)} characters` : '';
    announce(byId('consensus'), tally.length > 0 && `${tally.join(', ')}${cut}.`);
  }

  fill(byId('panels'), ...panels.map(({ element }) => element));
  offerExamples(byId('compare-examples'), COMMON_EXAMPLES, box.set);
  box.refresh();
  if (!input.value) box.set(Object.values(COMMON_EXAMPLES)[0]);
  return box.refresh;
}
