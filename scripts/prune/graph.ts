import { descendants, type Expression } from './expression.ts';

/**
 * A function as a control-flow graph, free of Go's runtime conventions. Beside WebAssembly's own, its statements
 * use these instructions, in which a position is an offset from the stack pointer on entry. The return address
 * was at 0, arguments and results lie above it, and the function's own frame below.
 *
 * - `(go.call $name position)`: calls a Go function, whose position 0 is at this position.
 * - `(go.return)`
 * - `(frame.address position)`
 * - `(frame.load op position)` and `(frame.store op position value)`, with `spill` if Go reloads a register.
 */
export interface Graph {
  name: string;
  convention: Convention;
  params: string[];
  results: string[];
  /** The types of the locals `$0`, `$1` and so on, parameters first. */
  locals: string[];
  /** The entry comes first, and all are reachable. */
  blocks: Block[];
  /** How many bytes below position 0 the function uses. */
  frameSize: number;
}

/** Go functions take their arguments on the stack. Exports and a few helpers take WebAssembly's parameters. */
export type Convention = 'go' | 'export' | 'helper';

export interface Block {
  statements: Expression[];
  /** Where to go if the condition holds. */
  branch?: { condition: Expression; target: Block };
  /** Where to go otherwise. A block that returns or traps has neither. */
  next?: Block;
}

/** Something that a function must not do, worded to follow its name. */
export class Violation extends Error {}

export function successors({ branch, next }: Block): Block[] {
  return [branch?.target, next].filter((block) => block !== undefined);
}

/** The blocks that the entry leads to, each after one of its predecessors. */
export function reachable(entry: Block): Block[] {
  const found = new Set([entry]);
  for (const block of found) for (const successor of successors(block)) found.add(successor);
  return [...found];
}

export function expressionsOf(blocks: Block[]): Expression[] {
  return blocks.flatMap(({ statements, branch }) => (branch ? [...statements, branch.condition] : statements));
}

/** Changes a block's statements and then its condition, in the order in which they run. */
export function changeBlock(block: Block, change: (expression: Expression) => Expression): void {
  block.statements = block.statements.map(change);
  if (block.branch) block.branch.condition = change(block.branch.condition);
}

/**
 * Finds the facts that hold on every path into each block. `run` changes the facts as a block does, and `merge`
 * weakens a fact to cover one more path.
 */
export function flowForward<Fact>(
  blocks: Block[],
  run: (block: Block, facts: Map<string, Fact>) => void,
  merge: (before: Fact, now: Fact) => Fact,
): Map<Block, Map<string, Fact>> {
  const onEntry = new Map([[blocks[0], new Map<string, Fact>()]]);
  const waiting = new Set([blocks[0]]);
  for (const block of waiting) {
    waiting.delete(block);
    const facts = new Map(onEntry.get(block));
    run(block, facts);
    for (const successor of successors(block)) {
      if (!onEntry.has(successor)) waiting.add(successor);
      const known = onEntry.get(successor) ?? new Map(facts);
      onEntry.set(successor, known);
      for (const [key, before] of known) {
        const now = facts.get(key);
        if (now === undefined) known.delete(key);
        else known.set(key, merge(before, now));
        if (known.get(key) !== before) waiting.add(successor);
      }
    }
  }
  return onEntry;
}

/** Every expression in the blocks, however deep. */
export function allExpressions(blocks: Block[]): Expression[] {
  return expressionsOf(blocks).flatMap((expression) => descendants(expression));
}
