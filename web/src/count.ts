/** Checks a count such as `top`, and lowers it to `most`. Infinity means all. */
export function checkCount(name: string, value: number, most: number): number {
  if (value !== Infinity && !(Number.isInteger(value) && value >= 1)) {
    throw new RangeError(`${name} must be a whole number from 1 up, not ${String(value)}`);
  }
  return Math.min(value, most);
}
