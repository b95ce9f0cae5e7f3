import { constant, type Expression, make, mapOperands, offsetOf } from './expression.ts';
import { type Block, changeBlock, successors, Violation } from './graph.ts';

export const RETURN_ADDRESS_SIZE = 8;
/** The loads and stores that move one whole value. */
export const ACCESS = /^([if](?:32|64)|v128)\.(load|store)(?:(8|16|32)(_[su])?)?$/;

/** Follows the stack pointer through the blocks, turns each use into a position, and gives the frame's size. */
export function resolveFrame(blocks: Block[]): number {
  const onEntry = new Map([[blocks[0], 0]]);
  let pointer = 0;
  let lowest = 0;

  const positionOf = ({ op, operands: [base, added] }: Expression): number | undefined => {
    if (op === 'sp') return pointer;
    const bytes = op === 'i64.add' ? constant(added) : /^i(32\.wrap_i64|64\.extend_i32_u)$/.test(op) ? 0 : undefined;
    const position = bytes === undefined ? undefined : positionOf(base);
    return position === undefined ? undefined : position + (bytes ?? 0);
  };

  const resolve = (expression: Expression, conditional: boolean): Expression => {
    const { op, immediates, operands } = expression;
    const position = positionOf(expression);
    if (position !== undefined) {
      const address = make('frame.address', position);
      return op.startsWith('i64') ? make('i64.extend_i32_u', address) : address;
    }
    const accessed = ACCESS.test(op) && !conditional ? positionOf(operands[0]) : undefined;
    if (accessed !== undefined) {
      const at = accessed + offsetOf(expression);
      if (operands[1]) return make('frame.store', op, at, resolve(operands[1], conditional));
      // Go reads a variable through its address, and only a spilled register straight off the stack pointer.
      return make('frame.load', op, at, ...(operands[0].op === 'sp' ? ['spill'] : []));
    }
    if (conditional && /^(sp\.add|go\.call|go\.return)$/.test(op)) {
      throw new Violation('moves the stack pointer inside a condition');
    }
    switch (op) {
      case 'sp.add':
        pointer += Number(immediates[0]);
        lowest = Math.min(lowest, pointer);
        return make('nop');
      case 'go.call':
        pointer += RETURN_ADDRESS_SIZE; // the callee pops it
        return make(op, immediates[0], pointer - RETURN_ADDRESS_SIZE);
      case 'go.return':
        if (pointer !== RETURN_ADDRESS_SIZE) throw new Violation('returns with an unbalanced stack');
        return expression;
      default:
        return mapOperands(expression, (operand) => resolve(operand, conditional || /^(then|else|loop)$/.test(op)));
    }
  };

  for (const block of blocks) {
    pointer = onEntry.get(block) ?? 0;
    changeBlock(block, (expression) => resolve(expression, false));
    for (const successor of successors(block)) {
      if ((onEntry.get(successor) ?? pointer) !== pointer) throw new Violation('has a frame of no fixed size');
      onEntry.set(successor, pointer);
    }
  }
  return -lowest;
}
