// What scripts/lib/bundle puts around loader.js and element.js, and what src/api exports to them.

/** The function that wraps the whole script. */
declare function nQueens(): void;
/** The wasm, gzipped and then in base64. */
declare function packedWasm(): string;
/** style.css and every other stylesheet. */
declare function styles(): string;
/** wasm-bindgen's output, as a function so that a worker can be given its source. */
declare function glue(): Engine;

type State = import("../api/n-queens").State;

interface App {
  attributeChanged(name: string): void;
  whenReady(resolve: () => void): void;
  state(): State;
  play(): void;
  pause(): void;
  forward(): void;
  back(): void;
  seek(step: number): void;
  free(): void;
}

interface Bridge {
  remember(query: string): void;
  stepped(): void;
}

type Engine = Record<keyof typeof NQueens, (...args: unknown[]) => Promise<unknown>> & {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  setRuntime(runtime: object): void;
  App: new (element: HTMLElement, container: HTMLElement, place: string, bridge: Bridge) => App;
};
