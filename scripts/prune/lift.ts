// Go's back end lets a goroutine stop and resume anywhere: each function is one loop around a br_table over its
// blocks, and each call may ask its caller to unwind. A kernel never switches goroutines, so this file recovers
// the plain control flow. The shapes are those of cmd/internal/obj/wasm/wasmobj.go.

import { calleeOf, constant, descendants, type Expression, make, print, rewrite } from './expression.ts';
import { resolveFrame } from './frame.ts';
import { allExpressions, type Block, type Convention, type Graph, reachable, Violation } from './graph.ts';
import { loadedAddress, type StockModule } from './stock.ts';

const STACK_POINTER = '(global.get $global$0)';
const RESUME_POINT = '$0';
/** Calls that cannot happen: the build bounds the stack, and nothing needs initialising. */
const NEVER_CALLED = /^runtime\.(morestack|notInitialized)/;
/** Calls that become traps: panics, and write barriers, which are off as no collector runs. */
const TRAPS = /^runtime\.(panic|goPanic|gopanic$|sigpanic$|throw$|gcWriteBarrier|wbMove$|wbZero$)/;

export function lift(module: StockModule, name: string, convention: Convention): Graph {
  const { params, results, locals, body } = module.function(name);
  if (!body) throw new Violation('is an import');
  const graph = { name, convention, params, results, locals: [...params, ...locals], frameSize: 0 };
  if (convention === 'helper') {
    return { ...graph, blocks: checked([{ statements: [make('return', body)] }], convention) };
  }
  const blocks = checked(splitBlocks(simplify(body, module.writeBarrierFlag, convention)), convention);
  return { ...graph, blocks, frameSize: resolveFrame(blocks) };
}

function checked(blocks: Block[], convention: Convention): Block[] {
  const all = allExpressions(blocks);
  if (all.some(({ op }) => op === 'call_indirect')) {
    throw new Violation('makes an indirect call, through an interface or a func value');
  }
  for (const expression of all) {
    const { op, immediates } = expression;
    if (op.startsWith('global.')) throw new Violation("uses the Go runtime's registers, as closures and defer do");
    const resumes = op === 'return' || (op.startsWith('local.') && immediates[0] === RESUME_POINT);
    if ((convention === 'go' && resumes) || /^(br_table|memory\.(grow|size))$/.test(op)) {
      throw new Violation(`has code of an unknown shape: ${print(expression).slice(0, 200)}`);
    }
  }
  return blocks;
}

function calls(expression: Expression, names: RegExp): boolean {
  return descendants(expression).some((inner) => names.test(calleeOf(inner) ?? ''));
}

/** Names Go's idioms: `(sp)`, `(sp.add bytes)`, `(go.call $name)` and `(go.return)`. */
function simplify(body: Expression, writeBarrierFlag: number, convention: Convention): Expression {
  const [first] = body.operands.filter(({ op }) => op !== 'result');
  const copy = first?.op === 'local.set' && print(first.operands[0]) === STACK_POINTER && first.immediates[0];
  return rewrite(body, (expression) => {
    const { op, immediates, operands } = expression;
    if (loadedAddress(expression) === writeBarrierFlag) return make('i64.const', 0);
    switch (op) {
      case 'global.get':
        return print(expression) === STACK_POINTER ? make('sp') : undefined;
      case 'local.get':
        return immediates[0] === copy ? make('sp') : undefined;
      case 'local.tee':
        return immediates[0] === copy ? operands[0] : undefined;
      case 'local.set':
        return immediates[0] === copy && operands[0].op === 'sp' ? make('nop') : undefined;
      case 'global.set':
        return immediates[0] === '$global$0' ? moveOfStackPointer(operands[0]) : undefined;
      case 'br_if':
        return goCall(operands[0]);
      case 'if':
        return simplifyIf(expression);
      case 'return':
        return convention === 'go' ? goReturn(operands[0]) : undefined;
      case 'block':
        return simplifyBlock(expression);
      default:
        return undefined;
    }
  });
}

function moveOfStackPointer({ op, operands: [base, amount] }: Expression): Expression | undefined {
  const bytes = constant(amount);
  if (base?.op !== 'sp' || bytes === undefined || !/^i32\.(add|sub)$/.test(op)) return undefined;
  return make('sp.add', op === 'i32.add' ? bytes : -bytes);
}

/** A call that enters a function at resume point 0, and whose result says whether to unwind. */
function goCall({ op, immediates, operands }: Expression): Expression | undefined {
  const entersAtStart = operands.length === 1 && print(operands[0]) === '(i32.const 0)';
  return op === 'call' && entersAtStart ? make('go.call', immediates[0]) : undefined;
}

function goReturn(value: Expression): Expression | undefined {
  const tailCall = goCall(value);
  if (tailCall) return make('block', tailCall, make('go.return'));
  return constant(value) === 0 ? make('go.return') : undefined;
}

function simplifyIf({ operands: [condition, then, otherwise] }: Expression): Expression | undefined {
  if (otherwise) return undefined;
  if (calls(then, NEVER_CALLED)) return make('nop');
  if (calls(then, TRAPS)) return make('if', condition, make('then', make('unreachable')));
  return goCall(condition);
}

/** Binaryen reads a value that waits on the operand stack as `(block (local.set $t value) ... (local.get $t))`. */
function simplifyBlock(block: Expression): Expression {
  const operands = block.operands.filter(({ op }) => op !== 'nop');
  const [type, set, get] = operands;
  const waits = operands.length === 3 && type.op === 'result' && set.op === 'local.set' && get.op === 'local.get';
  return waits && set.immediates[0] === get.immediates[0] ? set.operands[0] : { ...block, operands };
}

function holdsDispatch({ op, operands }: Expression): boolean {
  return op === 'br_table' || ((op === 'block' || op === 'loop') && operands.length > 0 && holdsDispatch(operands[0]));
}

/** Lists the statements, with `(label $name)` where a block of the dispatch ends. */
function flatten(expression: Expression): Expression[] {
  const { op, immediates, operands } = expression;
  if (op === 'nop' || op === 'result') return [];
  if (op === 'loop' && holdsDispatch(expression)) return operands.flatMap(flatten);
  if (op !== 'block') return [expression];
  // Apart from those of the dispatch, Go's only named block is the exit for unwinding.
  return [...operands.flatMap(flatten), ...immediates.map((name) => make('label', name))];
}

function splitBlocks(body: Expression): Block[] {
  const statements = flatten(body);
  const labelled = new Map<string, Block>();
  for (const { op, immediates } of statements) if (op === 'label') labelled.set(immediates[0], { statements: [] });
  const resumePoints = statements.find(({ op }) => op === 'br_table')?.immediates ?? [];

  /** The target of `(local.set $0 (i32.const point)) (br $dispatch)`. */
  const jumpTarget = (set?: Expression, jump?: Expression): Block | undefined => {
    if (set?.op !== 'local.set' || set.immediates[0] !== RESUME_POINT || jump?.op !== 'br') return undefined;
    return labelled.get(resumePoints[constant(set.operands[0]) ?? -1]);
  };

  const entry: Block = { statements: [] };
  const blocks = [entry];
  const leave = (next?: Block, following: Block = { statements: [] }) => {
    blocks[blocks.length - 1].next = next;
    blocks.push(following);
  };
  for (const [i, statement] of statements.entries()) {
    const { op, immediates, operands } = statement;
    const current = blocks[blocks.length - 1];
    const jump = op === 'br_table' ? labelled.get(resumePoints[0]) : jumpTarget(statement, statements[i + 1]);
    const target = op === 'if' && operands.length === 2 ? jumpTarget(...operands[1].operands) : undefined;
    if (jump) {
      leave(jump);
    } else if (op === 'label') {
      leave(labelled.get(immediates[0]), labelled.get(immediates[0]));
    } else if (target) {
      const following = { statements: [] };
      current.branch = { condition: operands[0], target };
      leave(following, following);
    } else if (calls(statement, TRAPS)) {
      current.statements = [make('unreachable')]; // a panic's arguments are static data
      leave();
    } else {
      if (op === 'go.call') dropReturnAddress(current.statements);
      current.statements.push(statement);
      if (op === 'go.return' || op === 'return' || op === 'unreachable') leave();
    }
  }
  blocks[blocks.length - 1].statements.push(make('unreachable'));
  return reachable(entry);
}

/** Only tracebacks read the return address. A tail call pushes none. */
function dropReturnAddress(statements: Expression[]): void {
  const pushed = /^\(sp\.add -8\) \(i64\.store \$0 \(sp\) \(i64\.const \d+\)\)$/;
  if (pushed.test(statements.slice(-2).map(print).join(' '))) statements.pop();
}
