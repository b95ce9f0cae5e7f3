import type { Detector } from 'isogloss/core';
import { sizeOf } from '../page/assets.ts';
import { byId, fill, make } from '../page/dom.ts';
import { downloadFailure, size } from '../page/format.ts';
import { dismiss, warn } from '../page/notice.ts';
import { fileOf, loadProfile, PROFILE_NAMES, PROFILES, type Profile } from '../page/profiles.ts';

export interface Loaded {
  profile: Profile;
  detector: Detector;
}

function tile(profile: Profile) {
  const { title, purpose } = PROFILES[profile];
  const radio = make('input', { type: 'radio', name: 'model', value: profile });
  const progress = make('progress', { class: 'download', hidden: '', 'aria-label': `Downloading ${title}` });
  const label = make(
    'label',
    {},
    radio,
    make('strong', {}, title, ' '),
    make('span', { class: 'size' }, size(sizeOf(fileOf(profile))), ' '),
    make('span', { class: 'hint' }, purpose),
  );
  return { profile, radio, progress, element: make('div', { class: 'tile' }, label, progress) };
}

/** Starts with the tiny profile and moves to the standard one. While a model downloads, the one before answers. */
export async function startPicker(onLoad: (model: Loaded) => void): Promise<void> {
  const notice = byId('model-notice');
  const tiles = PROFILE_NAMES.map(tile);
  let wanted: Profile | undefined;
  let inUse: Profile | undefined;
  let userChose = false;

  function check(profile: Profile | undefined) {
    wanted = profile;
    for (const { radio } of tiles) radio.checked = radio.value === profile;
  }

  async function choose(profile: Profile) {
    const { progress } = tiles[PROFILE_NAMES.indexOf(profile)];
    check(profile);
    dismiss(notice);
    progress.removeAttribute('value');
    progress.hidden = false;
    try {
      const detector = await loadProfile(profile, (fraction) => progress.setAttribute('value', String(fraction)));
      if (wanted !== profile && inUse) return;
      inUse = profile;
      onLoad({ profile, detector });
    } catch (error) {
      if (wanted !== profile) return;
      check(inUse);
      if (!inUse) fill(byId('answer'), make('p', { class: 'language idle' }, 'No model yet'));
      const message = downloadFailure(`The ${PROFILES[profile].title} model`, error);
      warn(notice, message, { name: 'Try again', run: () => choose(profile) });
    } finally {
      progress.hidden = true;
    }
  }

  fill(byId('models'), ...tiles.map(({ element }) => element));
  for (const { profile, radio } of tiles) {
    radio.addEventListener('change', () => {
      userChose = true;
      choose(profile);
    });
  }
  await choose('tiny');
  if (!userChose) await choose('standard');
}
