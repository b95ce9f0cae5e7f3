import { byId } from './dom.ts';

/** Wires a view up on its first showing. It may return what to do at every showing. */
type Start = () => (() => void) | undefined;

/** Shows the view that the address's fragment names, or else the first. Views keep their state while hidden. */
export function startRouter(views: Record<string, Start>): void {
  const names = Object.keys(views);
  const started = new Map<string, ReturnType<Start>>();

  function show(): HTMLElement {
    const current = names.find((name) => `#${name}` === location.hash) ?? names[0];
    for (const name of names) byId(`${name}-view`).hidden = name !== current;
    for (const link of document.querySelectorAll<HTMLAnchorElement>('nav a')) {
      if (link.hash === `#${current}`) {
        link.setAttribute('aria-current', 'page');
        document.title = `Isogloss: ${link.textContent}`;
      } else link.removeAttribute('aria-current');
    }
    const view = byId(`${current}-view`);
    if (!started.has(current)) {
      const template = view.querySelector('template');
      template?.replaceWith(template.content);
      started.set(current, views[current]());
    }
    started.get(current)?.();
    return view;
  }

  show();
  addEventListener('hashchange', () => show().querySelector('h1')?.focus({ preventScroll: true }));
}
