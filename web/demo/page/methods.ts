import type { Method } from 'isogloss/lab';

export const METHODS: Record<Method, { title: string; idea: string }> = {
  unilid: { title: 'UniLID', idea: 'Each language cuts the text into its own tokens, and the likeliest cut wins.' },
  svm: { title: 'SVM', idea: 'A learnt weight for each word and each run of characters.' },
  geometric: { title: 'Geometric', idea: 'The text is a point, each language a centroid, and the nearest wins.' },
  compositional: { title: 'Compositional', idea: 'Compares the log-ratios of letters and of letter pairs.' },
  'cavnar-trenkle': { title: 'Cavnar–Trenkle', idea: 'A baseline that compares rankings of the commonest n-grams.' },
  'naive-bayes': { title: 'Naive Bayes', idea: 'A baseline that multiplies the odds of each word and n-gram.' },
  logistic: { title: 'Logistic regression', idea: 'A baseline with the SVM’s features, fitted to give probabilities.' },
};

/** These have a ready model, in `METHOD.lab.gz`. */
export const PUBLISHED: Method[] = ['unilid', 'svm', 'geometric', 'compositional'];
