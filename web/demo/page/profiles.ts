// The four shipped profiles, each loaded once, and the names of their languages.

import { type Detector, type Language, loadDetector } from 'isogloss/core';
import { sizeOf, sourceOf } from './assets.ts';
import { keepOffline } from './offline.ts';

export const PROFILES = {
  tiny: { title: 'Tiny', entry: 'isogloss/tiny', purpose: 'Widely written languages' },
  standard: { title: 'Standard', entry: 'isogloss', purpose: 'Over 300 languages' },
  large: { title: 'Large', entry: 'isogloss/large', purpose: 'The most accurate' },
  romansh: { title: 'Romansh', entry: 'isogloss/romansh', purpose: 'Its six varieties' },
};

export type Profile = keyof typeof PROFILES;

export const PROFILE_NAMES = Object.keys(PROFILES) as Profile[];

export const fileOf = (profile: Profile) => `${profile}.isogloss.gz`;

const loads = new Map<Profile, Promise<Detector>>();
const languages = new Map<string, Language>();

/** Loads a profile. After a failure, the next call tries again. */
export function loadProfile(profile: Profile, onProgress?: (fraction: number) => void): Promise<Detector> {
  const file = fileOf(profile);
  const load =
    loads.get(profile) ??
    loadDetector(sourceOf(file), { onProgress: ({ loaded }) => onProgress?.(loaded / sizeOf(file)) }).then(
      (detector) => {
        for (const language of detector.languages()) languages.set(language.tag, language);
        keepOffline(file);
        return detector;
      },
      (error) => {
        loads.delete(profile);
        throw error;
      },
    );
  loads.set(profile, load);
  return load;
}

/** A language of any profile that has loaded. */
export const languageOf = (tag: string) => languages.get(tag);

export const nameOf = (tag: string) => (tag === 'und' ? 'No language' : (languages.get(tag)?.name ?? tag));
