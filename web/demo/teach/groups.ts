// The examples that are typed or pasted, in a box for each label.

import type { Sample } from 'isogloss/lab';
import { button, byId, fill, make } from '../page/dom.ts';
import { count } from '../page/format.ts';
import { change, discard } from './changes.ts';
import { STARTER } from './starter.ts';
import { type Group, work } from './store.ts';

const PRIVATE = { dir: 'auto', spellcheck: 'false', autocapitalize: 'off', translate: 'no' };

const linesOf = ({ text }: Group) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

const isBlank = ({ label, text }: Group) => !label && !text;

export function typedSamples(): Sample[] {
  return work.groups.flatMap((group, index) => {
    const label = group.label.trim();
    const lines = linesOf(group);
    if (lines.length && !label) throw new Error(`Label ${index + 1} has examples but no name. Name it`);
    if (label && !lines.length) throw new Error(`“${label}” has no examples. Add some, or remove the label`);
    return lines.map((text) => ({ label, text }));
  });
}

function groupBox(group: Group, index: number): HTMLElement {
  const name = `label ${index + 1}`;
  const label = make('input', { type: 'text', placeholder: 'Label', 'aria-label': `Name of ${name}`, ...PRIVATE });
  const text = make('textarea', {
    rows: '4',
    placeholder: 'Examples, one a line. The more the better.',
    'aria-label': `Examples of ${name}`,
    ...PRIVATE,
  });
  const tally = make('span', { class: 'hint' }, count(linesOf(group).length, 'example'));
  label.value = group.label;
  text.value = group.text;

  function remove() {
    const groups = work.groups.filter((other) => other !== group);
    discard({ groups }, `Removed ${group.label || name}.`, drawGroups);
    byId('add-group').focus({ preventScroll: true });
  }

  const removal = button('Remove', remove, { class: 'link', 'aria-label': `Remove ${name}` });
  const box = make('div', { class: 'group' }, label, tally, removal, text);
  box.addEventListener('input', () => {
    Object.assign(group, { label: label.value, text: text.value });
    tally.textContent = count(linesOf(group).length, 'example');
    byId('starter').hidden = !work.groups.every(isBlank);
    change({ groups: work.groups });
  });
  return box;
}

export function drawGroups(): void {
  fill(byId('groups'), ...work.groups.map(groupBox));
  byId('starter').hidden = !work.groups.every(isBlank);
}

export function startGroups(): void {
  function replace(groups: Group[], focused: number) {
    change({ groups });
    drawGroups();
    byId('groups').querySelectorAll('input')[focused].focus();
  }
  byId('add-group').addEventListener('click', () =>
    replace([...work.groups, { label: '', text: '' }], work.groups.length),
  );
  byId('starter').addEventListener('click', () => replace(structuredClone(STARTER), 0));
}
