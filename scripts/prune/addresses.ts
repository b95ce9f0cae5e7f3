// Go folds a field's offset into a scalar load or store, but not into a vector's, nor past an array index.

import { constant, descendants, type Expression, make, offsetOf, rewrite } from './expression.ts';
import { ACCESS } from './frame.ts';

type Aliases = Map<string, Expression>;

const GREATEST_OFFSET = 2 ** 31;

/** Whether an operand of an address is plainly the index, and so the other one the pointer. */
function isIndex({ op, operands }: Expression): boolean {
  const mask = op === 'i64.and' ? constant(operands[1]) : undefined;
  return /^i64\.(shl|mul|load(8|16)_u)$/.test(op) || (mask !== undefined && mask >= 0 && mask < GREATEST_OFFSET);
}

/** The value of each local that is set once, to a copy of another that never changes, or to that plus a constant. */
function findAliases(func: Expression): Aliases {
  const values = new Map<string, Expression[]>();
  for (const definition of descendants(func)) {
    if (!/^(param|local\.set|local\.tee)$/.test(definition.op)) continue;
    const [local] = definition.immediates;
    values.set(local, [...(values.get(local) ?? []), definition.operands[0] ?? definition]);
  }
  const isAlias = ({ op, immediates, operands }: Expression): boolean =>
    op === 'local.get'
      ? values.get(immediates[0])?.length === 1
      : op === 'i64.add' && constant(operands[1]) !== undefined && isAlias(operands[0]);
  const aliases = [...values].filter(([, all]) => all.length === 1 && isAlias(all[0]));
  return new Map(aliases.map(([local, [value]]) => [local, value]));
}

/** Splits an address into a constant and the rest. Like Go, it counts on a pointer's staying inside its object. */
function splitOffset(address: Expression, aliases: Aliases): [rest: Expression, offset: number] {
  const alias = address.op === 'local.get' && aliases.get(address.immediates[0]);
  if (alias) return splitOffset(alias, aliases);
  if (address.op !== 'i64.add') return [address, 0];
  const [left, right] = address.operands;
  const added = constant(right);
  if (added === undefined ? !isIndex(right) : added < 0) return [address, 0];
  const [rest, offset] = splitOffset(left, aliases);
  return added === undefined ? [make('i64.add', rest, right), offset] : [rest, offset + added];
}

function foldOffset(access: Expression, aliases: Aliases): Expression | undefined {
  const [address, ...value] = access.operands;
  if (!ACCESS.test(access.op) || address.op !== 'i32.wrap_i64') return undefined;
  const [rest, added] = splitOffset(address.operands[0], aliases);
  const offset = offsetOf(access) + added;
  if (offset >= GREATEST_OFFSET) return undefined;
  return make(access.op, `offset=${offset}`, make('i32.wrap_i64', rest), ...value);
}

/** Loads a value straight into every lane. */
function fuseSplat({ op, operands: [value] }: Expression): Expression | undefined {
  const laneBits = Number(/^[if](\d+)x\d+\.splat$/.exec(op)?.[1]);
  if (!laneBits) return undefined;
  const load = value.op === 'i32.wrap_i64' ? value.operands[0] : value;
  const [, type, kind, bits = type?.slice(1)] = ACCESS.exec(load.op) ?? [];
  if (kind !== 'load' || Number(bits) < laneBits) return undefined;
  return make(`v128.load${laneBits}_splat`, `offset=${offsetOf(load)}`, ...load.operands);
}

/** Rewrites a function whose locals are in single assignment form, where they can be. */
export function foldAddresses(func: Expression): Expression {
  const aliases = findAliases(func);
  return rewrite(func, (expression) => foldOffset(expression, aliases) ?? fuseSplat(expression));
}
