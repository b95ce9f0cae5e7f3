import type Binaryen from 'binaryen';
import { binaryen } from './binaryen.ts';
import { constant, descendants, type Expression, parse } from './expression.ts';

export interface StockFunction {
  params: string[];
  results: string[];
  locals: string[];
  /** An imported function has none. */
  body?: Expression;
}

const RUNTIME_EXPORTS = ['run', 'resume', 'getsp'];
const TYPES = ['i32', 'i64', 'f32', 'f64', 'v128'] as const;

function typeNames(type: Binaryen.Type): string[] {
  return binaryen.expandType(type).map((part) => TYPES.find((name) => binaryen[name] === part) ?? 'unknown');
}

/** A module as Go's linker wrote it, with its names. */
export class StockModule {
  /** The go:wasmexport functions: the exported name, and the function's own. */
  readonly exports = new Map<string, string>();
  /** The address of the flag that Go tests before it stores a pointer. */
  readonly writeBarrierFlag: number;
  readonly dataStart: number;
  readonly #module: Binaryen.Module;

  constructor(wasm: Uint8Array) {
    this.#module = binaryen.readBinary(wasm);
    for (let i = 0; i < this.#module.getNumExports(); i++) {
      const { kind, name, value } = binaryen.getExportInfo(this.#module.getExportByIndex(i));
      if (kind === binaryen.ExternalFunction && !RUNTIME_EXPORTS.includes(name)) this.exports.set(name, value);
    }
    if (this.exports.size === 0) throw new Error('The module has no go:wasmexport function.');
    this.writeBarrierFlag = this.#findWriteBarrierFlag();
    const segments = this.#module as unknown as { getDataSegmentInfo(segment: number): { offset: number } };
    this.dataStart = segments.getDataSegmentInfo(this.#module.getDataSegmentByIndex(0)).offset;
  }

  function(name: string): StockFunction {
    const reference = this.#module.getFunction(name);
    if (!reference) throw new Error(`The module has no function named ${name}. Link it without -s.`);
    const { params, results, vars, body } = binaryen.getFunctionInfo(reference);
    return {
      params: typeNames(params),
      results: typeNames(results),
      locals: vars.flatMap(typeNames),
      body: body ? parse(binaryen.emitText(body)) : undefined,
    };
  }

  dispose(): void {
    this.#module.dispose();
  }

  // Variables have no names in the module, but this function reads that flag before any other.
  #findWriteBarrierFlag(): number {
    const { body } = this.function('runtime.typedmemmove');
    const address = (body ? descendants(body) : []).map(loadedAddress).find((found) => found !== undefined);
    if (address === undefined) throw new Error("Cannot find Go's write barrier flag. Is this the pinned toolchain?");
    return address;
  }
}

/** The address that a load reads, if it is a constant. */
export function loadedAddress({ op, operands: [address] }: Expression): number | undefined {
  return op.startsWith('i64.load') && address.op === 'i32.wrap_i64' ? constant(address.operands[0]) : undefined;
}
