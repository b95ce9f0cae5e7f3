import { button, fill, make } from './dom.ts';

interface Action {
  name: string;
  run(): void;
}

/** Shows a message in a live region. Taking its action dismisses it. */
export function notify(region: HTMLElement, message: string, action?: Action, tone = ''): void {
  const take = () => {
    dismiss(region);
    action?.run();
  };
  fill(region, make('div', { class: `notice ${tone}` }, make('p', {}, message), action && button(action.name, take)));
}

export const warn = (region: HTMLElement, message: string, action?: Action) =>
  notify(region, message, action, 'problem');

export const dismiss = (region: HTMLElement) => fill(region);
