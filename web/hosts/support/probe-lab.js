import { train } from 'isogloss/lab';

/** Teaches two labels, and gives the one for a new text: "vowels". */
export async function probeLab() {
  const samples = [
    { label: 'vowels', text: 'aeiou eau oui aie' },
    { label: 'vowels', text: 'oia uea iou eia' },
    { label: 'consonants', text: 'pfft tsk psst brr' },
    { label: 'consonants', text: 'krk smrt vlk prst' },
  ];
  return (await train(samples, { method: 'naive-bayes' })).detect('eau aie').tag;
}
