import { byId } from '../page/dom.ts';
import { onDroppedFile } from '../page/files.ts';
import { startLab } from '../page/lab.ts';
import { dismiss, warn } from '../page/notice.ts';
import { discard } from './changes.ts';
import { drawGroups, startGroups } from './groups.ts';
import { drawModel, startModel, takeModel } from './model.ts';
import { emptyWork, onChangeElsewhere, restore, type Work } from './store.ts';
import { drawTable, startTable, takeTable } from './table.ts';
import { drawMethod, startTraining } from './training.ts';

const DRAW: Record<keyof Work, () => void> = {
  groups: drawGroups,
  pasted: drawTable,
  file: drawTable,
  columns: drawTable,
  method: drawMethod,
  model: drawModel,
};

function draw(): void {
  for (const part of new Set(Object.values(DRAW))) part();
}

export function startTeach(): undefined {
  startLab();
  restore().then(() => {
    startGroups();
    startTable();
    startModel();
    const stopTraining = startTraining();
    onDroppedFile(
      byId('teach-view'),
      (file) => (/\.lab\b.*\.gz$/i.test(file.name) ? takeModel(file) : takeTable(file)),
      (message) => warn(byId('table-notice'), message),
    );
    byId('clear').addEventListener('click', () => {
      stopTraining();
      dismiss(byId('table-notice'));
      byId<HTMLTextAreaElement>('trial-text').value = '';
      discard(emptyWork(), 'Your examples and model are cleared.', draw);
    });
    onChangeElsewhere((key) => DRAW[key]());
    draw();
    byId('teach').inert = false;
  });
}
