// Go keeps arguments, results and every value that outlives a call in memory. This file moves them to
// WebAssembly's parameters, results and locals, wherever no pointer can reach them.

import { constant, type Expression, make, mapOperands } from './expression.ts';
import { ACCESS, RETURN_ADDRESS_SIZE } from './frame.ts';
import { allExpressions, type Block, changeBlock, flowForward, type Graph } from './graph.ts';

interface Range {
  start: number;
  end: number;
}

/** A value's place in a frame, and the local that mirrors it. An integer is zero-extended to i64. */
export interface Slot extends Range {
  type: string;
  local: string;
}

/** The slots that a Go function takes and gives as WebAssembly values. */
export interface Signature {
  params: Slot[];
  results: Slot[];
  /** It points into its arguments, which therefore stay in memory. */
  inMemory: boolean;
}

export interface Promoted {
  signature: Signature;
  /** The names and types of the new locals. */
  locals: Map<string, string>;
}

const overlap = (a: Range, b: Range) => a.start < b.end && b.start < a.end;
const isArgument = ({ end }: Range) => end > RETURN_ADDRESS_SIZE;
const distinct = (slots: Slot[]) => [...new Map(slots.map((slot) => [slot.local, slot])).values()];

function slotOf({ immediates: [op, position] }: Expression): Slot {
  const [, valueType, , bits = valueType.slice(1)] = ACCESS.exec(op) ?? [];
  const type = valueType === 'i32' ? 'i64' : valueType;
  const start = Number(position);
  return { start, end: start + Number(bits) / 8, type, local: `$${type}.${bits}@${position}` };
}

function accessOp({ start, end, type }: Slot, kind: 'load' | 'store'): string {
  const narrow = type === 'i64' && end - start < 8;
  return `${type}.${kind}${narrow ? `${8 * (end - start)}${kind === 'load' ? '_u' : ''}` : ''}`;
}

const load = (slot: Slot, base = 0) => make('frame.load', accessOp(slot, 'load'), base + slot.start);
const store = (slot: Slot, value: Expression, base = 0) =>
  make('frame.store', accessOp(slot, 'store'), base + slot.start, value);

/** Rewrites a graph in place, given the signatures of the functions that it calls. */
export function promoteSlots({ blocks }: Graph, signatures: Map<string, Signature>): Promoted {
  const locals = new Map<string, string>();
  const pinned: Range[] = [];
  for (const block of blocks) {
    block.statements = block.statements.flatMap((statement) => {
      if (statement.op !== 'go.call') return statement;
      const callee = signatures.get(statement.immediates[0].slice(1)) as Signature;
      const start = Number(statement.immediates[1]) + RETURN_ADDRESS_SIZE;
      if (callee.inMemory) pinned.push({ start, end: start > 0 ? Infinity : 0 });
      return passValues(statement, callee, locals);
    });
  }
  pinned.push(...pointedRanges(blocks));
  const signature = takeValues(blocks, pinned);
  if (signature.inMemory) pinned.push({ start: RETURN_ADDRESS_SIZE, end: Infinity });
  forwardStores(blocks, pinned, locals);
  return { signature, locals };
}

/** Makes a call load its arguments from the frame, and store its results there. */
function passValues(call: Expression, { params, results }: Signature, locals: Map<string, string>): Expression[] {
  const [name, position] = call.immediates;
  const base = Number(position);
  const direct = make('call', name, make('frame.base', base), ...params.map((slot) => load(slot, base)));
  if (results.length < 2) return [results.length === 0 ? direct : store(results[0], direct, base)];
  const tuple = `$results.${results.map(({ type }) => type).join('.')}`;
  locals.set(tuple, `(tuple ${results.map(({ type }) => type).join(' ')})`);
  const part = (i: number) => make('tuple.extract', results.length, i, make('local.get', tuple));
  return [make('local.set', tuple, direct), ...results.map((slot, i) => store(slot, part(i), base))];
}

/** The parts of the frame that are reached through an address. */
function pointedRanges(blocks: Block[]): Range[] {
  const all = allExpressions(blocks);
  const spills = all.filter(({ op, immediates }) => op === 'frame.load' && immediates[2] === 'spill').map(slotOf);
  return all.flatMap(({ op, operands }) =>
    operands.flatMap((operand) => {
      if (operand.op !== 'frame.address') return [];
      const start = Number(operand.immediates[0]);
      const size = /^memory\.(copy|fill)$/.test(op) ? constant(operands[2]) : undefined;
      if (size !== undefined) return { start, end: start + size };
      if (start >= 0) return { start, end: Infinity };
      // A variable's size is lost, but it ends before the next spill slot.
      return { start, end: Math.min(0, ...spills.map((spill) => spill.start).filter((at) => at > start)) };
    }),
  );
}

/** Makes a function store its parameters in the frame on entry, and load its results from there to return. */
function takeValues(blocks: Block[], pinned: Range[]): Signature {
  const inMemory = pinned.some(isArgument);
  const all = inMemory ? [] : allExpressions(blocks);
  const slots = (kind: string) => distinct(all.filter(({ op }) => op === kind).map(slotOf)).filter(isArgument);
  const [params, results] = [slots('frame.load'), slots('frame.store')];
  const values = results.map((slot) => load(slot));
  const exit = make('return', ...(values.length > 1 ? [make('tuple.make', values.length, ...values)] : values));
  for (const block of blocks) changeBlock(block, (statement) => (statement.op === 'go.return' ? exit : statement));
  blocks.unshift({
    statements: params.map((slot, i) => store(slot, make('local.get', `$param${i}`))),
    next: blocks[0],
  });
  return { params, results, inMemory };
}

/** The slots whose local is known to hold their value. */
type Mirrored = Map<string, Slot>;

function applyStore(mirrored: Mirrored, statement: Expression, pinned: Range[]): void {
  if (statement.op !== 'frame.store') return;
  const slot = slotOf(statement);
  for (const other of mirrored.values()) if (overlap(slot, other)) mirrored.delete(other.local);
  if (!pinned.some((range) => overlap(range, slot))) mirrored.set(slot.local, slot);
}

/** Reads each slot from its local where that is safe, and then drops the stores to memory that nothing reads. */
function forwardStores(blocks: Block[], pinned: Range[], locals: Map<string, string>): void {
  const onEntry = flowForward<Slot>(
    blocks,
    ({ statements }, mirrored) => {
      for (const statement of statements) applyStore(mirrored, statement, pinned);
    },
    (slot) => slot,
  );
  const readFromMemory = [...pinned];
  for (const block of blocks) {
    const mirrored = new Map(onEntry.get(block));
    const forward = (expression: Expression): Expression => {
      if (expression.op !== 'frame.load') return mapOperands(expression, forward);
      const slot = slotOf(expression);
      if (mirrored.has(slot.local)) return asLoaded(expression.immediates[0], make('local.get', slot.local));
      readFromMemory.push(slot);
      return expression;
    };
    changeBlock(block, (statement) => {
      const forwarded = forward(statement);
      applyStore(mirrored, statement, pinned);
      return forwarded;
    });
  }
  for (const block of blocks) {
    block.statements = block.statements.flatMap((statement) => {
      if (statement.op !== 'frame.store') return statement;
      const slot = slotOf(statement);
      if (pinned.some((range) => overlap(range, slot))) return statement;
      locals.set(slot.local, slot.type);
      const mirror = make('local.set', slot.local, asStored(statement, slot));
      const read = readFromMemory.some((range) => overlap(range, slot));
      return read ? [mirror, store(slot, make('local.get', slot.local))] : mirror;
    });
  }
}

function asStored({ immediates: [op], operands: [value] }: Expression, { start, end, type }: Slot): Expression {
  if (type !== 'i64' || end - start === 8) return value;
  const wide = op.startsWith('i32') ? make('i64.extend_i32_u', value) : value;
  return make('i64.and', wide, make('i64.const', 2 ** (8 * (end - start)) - 1));
}

function asLoaded(op: string, local: Expression): Expression {
  const [, type, , bits, sign] = ACCESS.exec(op) ?? [];
  const value = sign === '_s' ? make(`i64.extend${bits}_s`, local) : local;
  return type === 'i32' ? make('i32.wrap_i64', value) : value;
}
