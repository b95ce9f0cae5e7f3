import { reasonOf } from './format.ts';
import { LabUnavailable } from './lab.ts';

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');

/** Keeps a file that is dropped in the wrong place from replacing the page. */
export function ignoreStrayDrops(): void {
  for (const type of ['dragover', 'drop'] as const) {
    addEventListener(type, (event) => hasFiles(event) && event.preventDefault());
  }
}

export function onChosenFile(input: HTMLInputElement, take: (file: File) => void): void {
  input.addEventListener('change', () => {
    const [file] = input.files ?? [];
    // The same file can then be chosen again, once it is mended.
    input.value = '';
    if (file) take(file);
  });
}

/** Takes a file that is dropped anywhere on a view. */
export function onDroppedFile(view: HTMLElement, take: (file: File) => void, refuse: (message: string) => void): void {
  view.addEventListener('dragover', (event) => hasFiles(event) && view.classList.add('dragging'));
  view.addEventListener('dragleave', () => view.classList.remove('dragging'));
  view.addEventListener('drop', ({ dataTransfer }) => {
    view.classList.remove('dragging');
    const [file, another] = dataTransfer?.files ?? [];
    if (another) refuse('Drop one file at a time.');
    else if (file) take(file);
  });
}

/** A copy in memory. The original becomes unreadable when it is saved again or moved. */
export const snapshot = async (file: File) => new File([await file.arrayBuffer()], file.name);

export const fileFailure = (file: File, error: unknown, advice: string) =>
  error instanceof LabUnavailable ? error.message : `“${file.name}” cannot be used. ${reasonOf(error)} ${advice}`;
