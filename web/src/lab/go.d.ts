// build.sh wraps Go's wasm_exec.js in a function, whose argument stands in for the global object.
declare module '*/wasm_exec.js' {
  export default function defineGo(scope: object): new () => {
    exited: boolean;
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  };
}
