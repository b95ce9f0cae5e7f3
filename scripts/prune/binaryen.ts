import { register } from 'node:module';

// tsx rewrites every module that has a dynamic import, which takes seven seconds on Binaryen's. This hook goes first.
const loadAsItIs = `
  import { readFileSync } from 'node:fs';
  export const load = (url, context, next) =>
    url.endsWith('/binaryen/index.js')
      ? { format: 'module', source: readFileSync(new URL(url)), shortCircuit: true }
      : next(url, context);`;
register(`data:text/javascript,${encodeURIComponent(loadAsItIs)}`);

export const { default: binaryen } = await import('binaryen');
