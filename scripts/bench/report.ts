import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './contenders.ts';

const PAGE = join(ROOT, 'docs/performance.md');

/** Three significant digits. */
export function figure(value: number): string {
  return value.toLocaleString('en', { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
}

export function ratio(value: number): string {
  return `${value.toLocaleString('en', { maximumFractionDigits: value < 1 ? 2 : value < 100 ? 1 : 0 })}×`;
}

/** A Markdown table whose first column names the rows, and whose others hold figures. */
export function table(header: string[], rows: string[][]): string {
  const rule = header.map((_, column) => (column === 0 ? '---' : '---:'));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** Replaces what stands between a suite's two marks in docs/performance.md. */
export function rewriteSection(suite: string, markdown: string): void {
  const section = new RegExp(`(<!-- ${suite} -->).*?(<!-- /${suite} -->)`, 's');
  const page = readFileSync(PAGE, 'utf8');
  if (!section.test(page)) throw new Error(`${PAGE} lacks the marks <!-- ${suite} --> and <!-- /${suite} -->.`);
  writeFileSync(
    PAGE,
    page.replace(section, (_, open, close) => `${open}\n\n${markdown}\n\n${close}`),
  );
}
