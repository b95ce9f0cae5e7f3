// The text that Detect and Compare share. It outlives a reload, but not its tab.

const KEY = 'isogloss text';

let text = '';
try {
  text = sessionStorage.getItem(KEY) ?? '';
} catch {
  // Storage is blocked, so the text lasts only as long as the page.
}

function remember(next: string): void {
  text = next;
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, text);
  } catch {
    // Storage is blocked or full.
  }
}

export interface TextBox {
  set(text: string): void;
  /** Takes up what was typed in another view. */
  refresh(): void;
}

/** Calls `onChange` at each keystroke, an input method's too. `answer` is the live region that follows the box. */
export function textBox(box: HTMLTextAreaElement, answer: HTMLElement, onChange: () => void): TextBox {
  // Typing may have begun before the script ran.
  if (box.value) remember(box.value);
  box.addEventListener('input', () => {
    remember(box.value);
    onChange();
  });
  // A screen reader is busy reading the input method's candidates.
  box.addEventListener('compositionstart', () => answer.setAttribute('aria-busy', 'true'));
  box.addEventListener('compositionend', () => answer.removeAttribute('aria-busy'));

  function set(next: string) {
    if (box.value !== next) box.value = next;
    remember(box.value);
    onChange();
  }
  return { set, refresh: () => set(text) };
}
