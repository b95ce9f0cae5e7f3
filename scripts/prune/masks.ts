// Go keeps every integer in an i64, and masks a narrower one at each use. Binaryen sees through few of those masks.

import { descendants, type Expression, make, mapOperands } from './expression.ts';
import { allExpressions, type Block, changeBlock, expressionsOf, flowForward } from './graph.ts';

/** For each local, how many of its low bits can be set. One that is absent can have all. */
type Widths = Map<string, number>;

const FULL = 64;
/** The low bits of these results depend only on the same low bits of the operands. */
const MODULAR = /^i64\.(add|sub|mul|and|or|xor)$/;

function unsigned({ op, immediates }: Expression): bigint | undefined {
  return op === 'i64.const' ? BigInt.asUintN(FULL, BigInt(immediates[0])) : undefined;
}

const bitLength = (value: bigint) => (value === 0n ? 0 : value.toString(2).length);

/** How many low bits an expression of the form `x & (2ⁿ - 1)` keeps. */
function maskWidth({ op, operands }: Expression): number | undefined {
  const mask = op === 'i64.and' ? unsigned(operands[1]) : undefined;
  return mask !== undefined && (mask & (mask + 1n)) === 0n ? bitLength(mask) : undefined;
}

function shiftOf({ operands }: Expression): number | undefined {
  const shift = unsigned(operands[1]);
  return shift === undefined ? undefined : Number(shift % 64n);
}

/** Bounds the width of a result, given those of its operands. */
function widthOf(expression: Expression, [left, right]: number[]): number {
  const op = expression.op === 'frame.load' ? expression.immediates[0] : expression.op;
  switch (op) {
    case 'i64.const':
      return bitLength(unsigned(expression) as bigint);
    case 'i64.and':
      return Math.min(left, right);
    case 'i64.or':
    case 'i64.xor':
    case 'select':
      return Math.max(left, right);
    case 'i64.add':
      return Math.max(left, right) + 1;
    case 'i64.mul':
      return left + right;
    case 'i64.shl':
      return left + (shiftOf(expression) ?? FULL);
    case 'i64.shr_u':
      return Math.max(0, left - (shiftOf(expression) ?? 0));
    case 'i64.extend_i32_u':
      return Math.min(left, 32);
    default:
      return /^[if](32|64)\.(eqz?|ne|[lg][te](_[su])?)$/.test(op)
        ? 1
        : Number(/^i64\.load(\d+)_u$/.exec(op)?.[1] ?? FULL);
  }
}

/** Follows an expression as it runs, and drops the masks that clear only bits known to be clear. */
function dropSatisfied(expression: Expression, widths: Widths, unknown: Set<string>): [Expression, number] {
  const operandWidths: number[] = [];
  const result = mapOperands(expression, (operand) => {
    const [changed, width] = dropSatisfied(operand, widths, unknown);
    operandWidths.push(width);
    return changed;
  });
  const [local] = result.immediates;
  if (result.op === 'local.get') return [result, widths.get(local) ?? FULL];
  if (result.op === 'local.set' || result.op === 'local.tee') {
    if (!unknown.has(local)) widths.set(local, operandWidths[0]);
    return [result, operandWidths[0]];
  }
  if (operandWidths[0] <= (maskWidth(result) ?? -1)) return [result.operands[0], operandWidths[0]];
  return [result, Math.min(FULL, widthOf(result, operandWidths))];
}

/** Drops the masks that clear only bits which nothing looks at. */
function dropIgnored(expression: Expression, wanted = FULL): Expression {
  const { op, operands } = expression;
  const mask = maskWidth(expression);
  if (mask !== undefined && mask >= wanted) return dropIgnored(operands[0], wanted);
  const kept = Number(/^i64\.(?:store|extend)(\d+)(_s)?$/.exec(op)?.[1] ?? (op === 'i32.wrap_i64' ? 32 : FULL));
  const wantedOf = (i: number) => {
    if (MODULAR.test(op) || (op === 'i64.shl' && i === 0)) return Math.min(wanted, mask ?? FULL);
    return i === operands.length - 1 ? kept : FULL;
  };
  return make(op, ...expression.immediates, ...operands.map((operand, i) => dropIgnored(operand, wantedOf(i))));
}

/** Rewrites the blocks in place. */
export function dropMasks(blocks: Block[]): void {
  // Assembly can set a local inside a condition or a loop, where the order of the text is not that of the run.
  const nested = allExpressions(blocks)
    .filter(({ op, immediates }) => /^(then|else|loop)$/.test(op) || (op === 'block' && immediates.length > 0))
    .flatMap((expression) => descendants(expression));
  const unknown = new Set(nested.filter(({ op }) => /^local\.(set|tee)$/.test(op)).map((set) => set.immediates[0]));
  const onEntry = flowForward<number>(
    blocks,
    (block, widths) => {
      for (const expression of expressionsOf([block])) dropSatisfied(expression, widths, unknown);
    },
    // A counter would grow a bit a pass, so a width that grows jumps to that of the next integer type.
    (before, now) => (now <= before ? before : Math.max(8, 2 ** Math.ceil(Math.log2(now)))),
  );
  for (const [block, widths] of onEntry) {
    changeBlock(block, (expression) => dropIgnored(dropSatisfied(expression, widths, unknown)[0]));
  }
}
