import { count } from '../page/format.ts';
import { METHODS } from '../page/methods.ts';
import { type ModelFile, TAUGHT } from '../worker/protocol.ts';
import type { Taught } from './store.ts';

const names = new WeakMap<Blob, string>();
let named = 0;

/** A user's model as the worker takes it, under a name that no other has had. */
export function taughtFile(source: Blob): ModelFile {
  const name = names.get(source) ?? `${TAUGHT} ${++named}`;
  names.set(source, name);
  return { name, source };
}

export const titleOf = ({ method, labels }: Taught) => `${METHODS[method].title}, ${count(labels.length, 'label')}`;
