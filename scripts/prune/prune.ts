import { emit } from './emit.ts';
import { prove } from './prove.ts';
import { linkWithMovedData } from './relink.ts';
import { StockModule } from './stock.ts';

/**
 * Compiles the go:wasmexport functions of a GOOS=js module into one that has no Go runtime, no imports and no data.
 * It exports them and `mem`, as the stock module does. The initial memory is the stack; the rest is the host's.
 * A panic becomes a trap, after which the next call works. Run it inside the Go module that built `wasm`.
 */
export function prune(wasm: Buffer, { keepNames = false } = {}): Uint8Array {
  const stock = new StockModule(wasm);
  const moved = new StockModule(linkWithMovedData(wasm));
  try {
    return emit(prove(stock, moved), stock.exports, keepNames);
  } finally {
    stock.dispose();
    moved.dispose();
  }
}
