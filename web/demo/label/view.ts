import { sizeOf } from '../page/assets.ts';
import { byId, fill } from '../page/dom.ts';
import { fileFailure, onChosenFile, onDroppedFile, snapshot } from '../page/files.ts';
import { count, downloadFailure, reasonOf, shorten, size } from '../page/format.ts';
import { jobBar } from '../page/job.ts';
import { inLab, shipped, startLab, uploadOf } from '../page/lab.ts';
import { dismiss, notify, warn } from '../page/notice.ts';
import { fileOf, loadProfile, PROFILE_NAMES, PROFILES, type Profile } from '../page/profiles.ts';
import { restore, type Taught, work } from '../teach/store.ts';
import { taughtFile, titleOf } from '../teach/taught.ts';
import type { Job, ModelFile } from '../worker/protocol.ts';
import { hideOutcome, showOutcome } from './outcome.ts';
import { sampleFile } from './sample.ts';

const TAUGHT = 'taught';

/** The page loads a profile too, for its languages' names. The worker then finds it in the cache. */
async function profileFile(profile: Profile, { onProgress }: Job): Promise<ModelFile> {
  await loadProfile(profile, (fraction) => onProgress({ stage: 'downloading', fraction })).catch((error) => {
    throw new Error(downloadFailure(`The ${PROFILES[profile].title} model`, error));
  });
  return shipped(fileOf(profile));
}

export function startLabel() {
  const notice = byId('label-notice');
  const column = byId<HTMLSelectElement>('label-source');
  const choice = byId<HTMLSelectElement>('label-model');
  let upload: { id: number; file: File } | undefined;
  let taught: Taught | undefined;
  let retry = label;
  const bar = jobBar(byId('labelling'), 'Labelling', () =>
    notify(notice, 'Cancelled.', { name: 'Start again', run: retry }),
  );

  async function take(file: File) {
    dismiss(notice);
    retry = () => take(file);
    const { id } = uploadOf(file);
    try {
      const table = await bar.run(async (job) => ({
        ...(await inLab('readFile', { id, file, probe: shipped(fileOf('tiny')) }, job)),
        copy: await snapshot(file),
      }));
      if (!table) return;
      upload = { id, file: table.copy };
      fill(column, ...table.columns.map((name) => new Option(shorten(name, 60))));
      column.selectedIndex = table.guess;
      const skipped = table.skipped ? `, and ${count(table.skipped, 'title or header line')}` : '';
      byId('label-name').textContent = file.name;
      byId('label-shape').textContent =
        `${count(table.rows, 'row')} in ${count(table.columns.length, 'column')}${skipped}`;
      byId('label-choices').hidden = false;
      byId('label-drop').classList.remove('roomy');
      byId('label-sample').hidden = true;
    } catch (error) {
      return warn(notice, fileFailure(file, error, 'Mend it, or choose another.'));
    }
    await label();
  }

  async function label() {
    if (!upload) return;
    const input = { ...upload, column: column.selectedIndex };
    const own = choice.value === TAUGHT ? taught : undefined;
    retry = label;
    dismiss(notice);
    hideOutcome();
    try {
      const outcome = await bar.run(async (job) => {
        const model = own ? taughtFile(own.source) : await profileFile(choice.value as Profile, job);
        return inLab('labelFile', { ...input, model }, job);
      });
      if (outcome) showOutcome(outcome, input.file.name, Boolean(own));
    } catch (error) {
      warn(notice, reasonOf(error), { name: 'Try again', run: label });
    }
  }

  /** The Teach view may have replaced or cleared its model since this one was last shown. */
  function offerModels() {
    const chosen = choice.value || 'standard';
    const isStale = chosen === TAUGHT && taught !== work.model;
    taught = work.model;
    const own = new Option(taught ? `Your model (${titleOf(taught)})` : 'Your model (teach one first)', TAUGHT);
    own.disabled = !taught;
    const option = (name: Profile) => new Option(`${PROFILES[name].title} (${size(sizeOf(fileOf(name)))})`, name);
    fill(choice, ...PROFILE_NAMES.map(option), own);
    choice.value = chosen === TAUGHT && !taught ? 'standard' : chosen;
    if (isStale) label();
  }

  startLab();
  offerModels();
  onChosenFile(byId('label-file'), take);
  onDroppedFile(byId('label-view'), take, (message) => warn(notice, message));
  byId('label-sample').addEventListener('click', () => {
    byId('label-file').focus();
    take(sampleFile());
  });
  column.addEventListener('change', label);
  choice.addEventListener('change', label);
  return () => restore().then(offerModels);
}
