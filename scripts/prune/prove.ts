import { calleeOf, print } from './expression.ts';
import { allExpressions, type Convention, expressionsOf, type Graph, Violation } from './graph.ts';
import { lift } from './lift.ts';
import type { StockModule } from './stock.ts';

export const MAX_STACK = 1 << 20;

// These only give the usual ways in a clear message: the allocator itself could pass none of the other checks.
const ALLOCATOR =
  /^runtime\.(malloc|new(object|array)|make(slice|map|chan)|growslice|convT|concat|intstring|slice\w+tostring|stringtoslice)/;

export interface Proof {
  /** Every function that the exports reach, each after those that it calls. */
  graphs: Graph[];
  /** The most bytes of stack that any call needs. */
  stackSize: number;
}

interface Visited {
  graph: Graph;
  chain: string[];
  stackSize: number;
  deepestChain: string[];
}

function failure(chain: string[], problem: string): Error {
  return new Error(`${chain.at(-1)} ${problem}.\nCall chain: ${chain.join(' -> ')}`);
}

/**
 * Proves that the exports need nothing of the Go runtime, or throws with the call chain that does.
 * `moved` is the same program with its static data at other addresses.
 */
export function prove(stock: StockModule, moved: StockModule): Proof {
  const visited = new Map<string, Visited>();

  const visit = (name: string, convention: Convention, callers: string[]): Visited => {
    const chain = [...callers, name];
    if (callers.includes(name)) throw failure(chain, 'is recursive, so its stack has no bound');
    if (ALLOCATOR.test(name)) throw failure(chain, 'allocates memory');
    const known = visited.get(name);
    if (known) return known;
    const graph = liftInChain(stock, convention, chain);
    let deepest: Visited | undefined;
    for (const call of allExpressions(graph.blocks)) {
      const calleeName = calleeOf(call);
      if (!calleeName) continue;
      const callee = visit(calleeName, call.op === 'go.call' ? 'go' : 'helper', chain);
      if (callee.stackSize > (deepest?.stackSize ?? 0)) deepest = callee;
    }
    const stackSize = graph.frameSize + (deepest?.stackSize ?? 0);
    const result = { graph, chain, stackSize, deepestChain: [name, ...(deepest?.deepestChain ?? [])] };
    visited.set(name, result);
    return result;
  };

  let stackSize = 0;
  for (const name of stock.exports.values()) {
    const entry = visit(name, 'export', []);
    if (entry.stackSize > MAX_STACK) {
      throw failure(entry.deepestChain, `takes the stack to ${entry.stackSize} bytes, past the limit of ${MAX_STACK}`);
    }
    stackSize = Math.max(stackSize, entry.stackSize);
  }

  if (moved.dataStart <= stock.dataStart || moved.writeBarrierFlag <= stock.writeBarrierFlag) {
    throw new Error('Linking again did not move the static data, so its use cannot be ruled out.');
  }
  for (const { graph, chain } of visited.values()) {
    const code = ({ blocks }: Graph) => expressionsOf(blocks).map(print).join();
    if (code(graph) !== code(liftInChain(moved, graph.convention, chain))) {
      throw failure(chain, 'refers to static data: a global, a string, a table or a type (or the module is stale)');
    }
  }
  return { graphs: [...visited.values()].map(({ graph }) => graph), stackSize };
}

function liftInChain(module: StockModule, convention: Convention, chain: string[]): Graph {
  try {
    return lift(module, chain[chain.length - 1], convention);
  } catch (error) {
    throw error instanceof Violation ? failure(chain, error.message) : error;
  }
}
