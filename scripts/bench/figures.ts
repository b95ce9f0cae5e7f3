import { execFileSync } from 'node:child_process';
import { GO } from './contenders.ts';

/** The result of a measurement. The first row names the columns. */
export type Table = string[][];

/** Three significant digits. */
export function figure(value: number): string {
  return value.toLocaleString('en', { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
}

export function ratio(value: number): string {
  return `${value.toLocaleString('en', { maximumFractionDigits: value < 1 ? 2 : value < 100 ? 1 : 0 })}×`;
}

/** Prints tables by name, and puts them in the docs unless `onlyPrint` is set. */
export function publish(tables: Record<string, Table>, onlyPrint = false): void {
  const args = ['run', './scripts/model', 'docs', `--print=${onlyPrint}`, JSON.stringify(tables)];
  execFileSync(GO, args, { stdio: 'inherit' });
}
