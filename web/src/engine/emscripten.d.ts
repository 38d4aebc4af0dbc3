// The loader that Emscripten writes beside the WebAssembly.
declare module "~wasm/engine.js" {
  export interface Library {
    HEAPU8: Uint8Array;
    UTF8ToString(pointer: number): string;
    _malloc(size: number): number;
    _free(pointer: number): void;
    _quadrille_answer(request: number, size: number): number;
  }

  export default function load(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): object;
  }): Promise<Library>;
}
