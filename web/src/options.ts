// Has the kernel compile options, and caches the recent ones.

import { LOOK_UP, MAX_TAG_UNITS, OPTION_SLOTS, ROLES } from './constants.ts';
import { copyUnits, type Kernel } from './kernel.ts';
import type { Options } from './types.ts';

type Tags = readonly string[] | undefined;

interface CacheEntry {
  only: Tags;
  exclude: Tags;
  prefer: Tags;
  prior: Options['prior'];
  slot: number;
}

export interface OptionCache {
  /** The kernel's slot for some options. They are compared by content, since callers may change or remake them. */
  slotFor(only: Tags, exclude: Tags, prefer: Tags, prior: Options['prior']): number;
  /** The first label that a tag means, or -1. */
  lookUp(tag: string): number;
}

function isSame(kept: Tags, given: Tags): boolean {
  if (kept === undefined || given === undefined) return kept === given;
  if (kept.length !== given.length || !Array.isArray(given)) return false;
  for (let i = 0; i < kept.length; i++) if (kept[i] !== given[i]) return false;
  return true;
}

function copyOfTags(name: string, tags: Tags): Tags {
  if (tags === undefined) return undefined;
  const copy = typeof tags === 'object' && Symbol.iterator in tags ? [...tags] : undefined;
  if (!copy?.every((tag) => typeof tag === 'string')) throw new TypeError(`${name} must be an array of language tags`);
  return copy;
}

export function optionCacheOf(kernel: Kernel): OptionCache {
  const { wasm, state } = kernel;
  /** The latest first. */
  const recent: CacheEntry[] = [];

  function addTag(role: number, tag: string): number {
    const length = Math.min(tag.length, MAX_TAG_UNITS);
    copyUnits(kernel.input, tag, 0, length, 0);
    return wasm.addTag(state, role, length);
  }

  function compile(only: Tags, exclude: Tags, prefer: Tags, prior: Options['prior']): number {
    if (prior !== undefined && prior !== 'popular' && prior !== 'uniform') {
      throw new RangeError(`prior must be 'popular' or 'uniform', not '${String(prior)}'`);
    }
    const lists = [only, exclude, prefer].map((tags, role) => copyOfTags(ROLES[role], tags));
    if (lists[0]?.length === 0) throw new RangeError('only is empty: name at least one language');
    // The slot is overwritten even when the options prove wrong, so it must hold nothing that is cached.
    if (recent.length === OPTION_SLOTS - 1) recent.pop();
    let slot = 1; // slot 0 has the defaults
    while (recent.some((entry) => entry.slot === slot)) slot++;

    let unknown: string | undefined;
    lists.forEach((tags, role) => {
      for (const tag of tags ?? []) {
        if (addTag(role, tag) < 0 && ROLES[role] !== 'prefer')
          unknown ??= `'${tag.slice(0, MAX_TAG_UNITS)}' in ${ROLES[role]}`;
      }
    });
    const candidates = wasm.compileOptions(state, slot, prior === 'uniform' ? 1 : 0);
    if (unknown) throw new RangeError(`This model has no language ${unknown}. languages() lists those that it has`);
    if (!candidates) throw new RangeError(`exclude leaves no language to answer: ${lists[1]?.join(', ')}`);
    recent.unshift({ only: lists[0], exclude: lists[1], prefer: lists[2], prior, slot });
    return slot;
  }

  return {
    slotFor(only, exclude, prefer, prior) {
      if (only === undefined && exclude === undefined && prefer === undefined && prior === undefined) return 0;
      for (let i = 0; i < recent.length; i++) {
        const kept = recent[i];
        if (
          kept.prior === prior &&
          isSame(kept.only, only) &&
          isSame(kept.exclude, exclude) &&
          isSame(kept.prefer, prefer)
        ) {
          return kept.slot;
        }
      }
      return compile(only, exclude, prefer, prior);
    },
    lookUp: (tag) => addTag(LOOK_UP, tag),
  };
}

/** Checks and copies the options that a detector keeps, so that later changes to the caller's do not reach it. */
export function keepOptions<T extends Options>(defaults: T, options: T): T {
  const kept = { ...defaults };
  for (const [name, value] of Object.entries(options)) {
    const isList = (ROLES as readonly string[]).includes(name);
    if (value !== undefined && value !== null)
      Object.assign(kept, { [name]: isList ? copyOfTags(name, value) : value });
  }
  return kept;
}
