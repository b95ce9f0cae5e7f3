import type Binaryen from 'binaryen';
import { foldAddresses } from './addresses.ts';
import { binaryen } from './binaryen.ts';
import { type Expression, make, mapOperands, parse, print, rewrite } from './expression.ts';
import type { Graph } from './graph.ts';
import { dropMasks } from './masks.ts';
import type { Proof } from './prove.ts';
import { type Promoted, promoteSlots, type Signature } from './slots.ts';

const PAGE_SIZE = 1 << 16;
/** Keeps the stack clear of address 0, which is nil. */
const STACK_FLOOR = 16;
/** What every engine with SIMD also has. */
const FEATURES = ['SIMD128', 'BulkMemory', 'BulkMemoryOpt', 'SignExt', 'NontrappingFPToInt', 'Multivalue'] as const;

/** Builds the optimised module, whose initial memory is the stack. */
export function emit({ graphs, stackSize }: Proof, exports: Map<string, string>, keepNames: boolean): Uint8Array {
  const pages = Math.ceil((STACK_FLOOR + stackSize) / PAGE_SIZE);
  const signatures = new Map<string, Signature>();
  const functions = graphs.map((graph) => {
    const promoted = promoteSlots(graph, signatures);
    dropMasks(graph.blocks);
    signatures.set(graph.name, promoted.signature);
    return functionText(graph, promoted, pages * PAGE_SIZE);
  });
  const listed = `(module (memory $0 ${pages}) (export "mem" (memory $0)) ${functions.join('\n')})`;
  const structured = withModule(listed, (module) => {
    for (const [exported, name] of exports) module.addFunctionExport(name, exported);
    for (const graph of graphs) structure(module, graph);
    if (!module.validate()) throw new Error('The pruned module is invalid: some code has an unknown shape.');
    // Go reuses its few registers, which hides what each holds until they are split.
    module.runPasses(['dce', 'ssa-nomerge', 'simplify-locals-notee-nostructure', 'vacuum']);
    return parse(module.emitText());
  });
  const folded = mapOperands(structured, (part) => (part.op === 'func' ? foldAddresses(part) : part));
  return withModule(print(folded), (module) => {
    binaryen.setDebugInfo(keepNames);
    binaryen.setOptimizeLevel(3);
    binaryen.setShrinkLevel(0);
    // Large functions stay apart: V8 gives their loops better registers, and compiles only those that are called.
    binaryen.setOneCallerInlineMaxSize(60);
    module.optimize();
    module.optimize(); // tidies what the first inlined
    return module.emitBinary();
  });
}

function withModule<Result>(text: string, use: (module: Binaryen.Module) => Result): Result {
  const module = binaryen.parseText(text);
  try {
    module.setFeatures(FEATURES.reduce<number>((all, name) => all | binaryen.Features[name], 0));
    return use(module);
  } finally {
    module.dispose();
  }
}

/** Writes a function whose body merely lists its blocks, for `structure` to join. */
function functionText(graph: Graph, { signature, locals }: Promoted, stackTop: number): string {
  const isGo = graph.convention === 'go';
  const numbered = graph.locals.map((type, i) => `$${i} ${type}`);
  const params = isGo
    ? ['$sp i32', ...signature.params.map(({ type }, i) => `$param${i} ${type}`)]
    : numbered.slice(0, graph.params.length);
  const results = isGo ? signature.results.map(({ type }) => type) : graph.results;
  const variables = [
    '$condition i32',
    '$label i32',
    '$frame i32',
    ...numbered.slice(isGo ? 0 : params.length),
    ...[...locals].map(([name, type]) => `${name} ${type}`),
  ];
  const stackPointer = isGo ? make('local.get', '$sp') : make('i32.const', stackTop);
  const prologue = make('local.set', '$frame', make('i32.sub', stackPointer, make('i32.const', graph.frameSize)));
  const blocks = graph.blocks.map(({ statements, branch }, i) => {
    const test = branch ? [make('local.set', '$condition', branch.condition)] : [];
    const block = make('block', `$go${i}`, ...(i === 0 ? [prologue] : []), ...statements, ...test);
    return print(rewrite(block, (expression) => lowerFrame(expression, graph.frameSize)));
  });
  return `(func $${graph.name} ${params.map((param) => `(param ${param})`).join(' ')} (result ${results.join(' ')})
    ${variables.map((variable) => `(local ${variable})`).join(' ')}
    ${blocks.join('\n')} (unreachable))`;
}

function lowerFrame({ op, immediates, operands }: Expression, frameSize: number): Expression | undefined {
  const frame = make('local.get', '$frame');
  if (op === 'frame.address' || op === 'frame.base') {
    return make('i32.add', frame, make('i32.const', Number(immediates[0]) + frameSize));
  }
  if (op === 'frame.load' || op === 'frame.store') {
    return make(immediates[0], `offset=${Number(immediates[1]) + frameSize}`, frame, ...operands);
  }
  return undefined;
}

// Binaryen's types lack the accessors that its JavaScript has.
const accessors = binaryen as unknown as {
  Function: { setBody(func: Binaryen.FunctionRef, body: Binaryen.ExpressionRef): void };
};

/** Has the Relooper join a function's blocks with real loops and branches. */
function structure(module: Binaryen.Module, { name, blocks }: Graph): void {
  const func = module.getFunction(name);
  const { body, params } = binaryen.getFunctionInfo(func);
  const { children } = binaryen.getExpressionInfo(body) as Binaryen.BlockInfo;
  if (children.length !== blocks.length + 1) throw new Error(`Binaryen regrouped the blocks of ${name}.`);
  const conditionLocal = binaryen.expandType(params).length;
  const relooper = new binaryen.Relooper(module);
  const references = new Map(blocks.map((block, i) => [block, relooper.addBlock(children[i])]));
  for (const [{ branch, next }, from] of references) {
    if (branch && branch.target !== next) {
      const condition = module.local.get(conditionLocal, binaryen.i32);
      relooper.addBranch(from, references.get(branch.target) as number, condition, 0);
    }
    if (next) relooper.addBranch(from, references.get(next) as number, 0, 0);
  }
  const joined = relooper.renderAndDispose(references.get(blocks[0]) as number, conditionLocal + 1);
  accessors.Function.setBody(func, module.block(null, [joined, module.unreachable()], binaryen.auto));
}
