import { type Child, make } from './dom.ts';

/** Wraps a table so that it scrolls by itself, by keyboard too. */
export const scrolling = (name: string, table: HTMLTableElement) =>
  make('section', { class: 'scroller', tabindex: '0', 'aria-label': name }, table);

export function dataTable(name: string, columns: string[], rows: Child[][], className = ''): HTMLElement {
  const header = make('tr', {}, ...columns.map((column) => make('th', { scope: 'col' }, column)));
  const body = rows.map((cells) => make('tr', {}, ...cells.map((cell) => make('td', {}, cell))));
  return scrolling(name, make('table', { class: className }, make('thead', {}, header), make('tbody', {}, ...body)));
}

export const figures = (entries: Record<string, string>) =>
  make(
    'dl',
    { class: 'figures' },
    ...Object.entries(entries).map(([name, value]) => make('div', {}, make('dt', {}, name), make('dd', {}, value))),
  );
