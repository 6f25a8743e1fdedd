// Unpacks and starts the wasm. scripts/lib/bundle joins this file, element.js and the parts that
// bundle.d.ts declares into one classic script.

/* exported engine, onCrash, restartEngine */

const scriptUrl = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src ?? "";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Promise<Engine> | undefined} */
let started;
/** @type {(message: string) => void} */
let crashed = () => {};

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
    throw new Error("this browser lacks WebAssembly or DecompressionStream");
  }
  const text = atob(packedWasm());
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/** @returns {Promise<Engine>} */
async function start() {
  const module = await (compiled ??= compile());
  const bindings = glue();
  await bindings({ module_or_path: module });
  bindings.setRuntime({
    module,
    scriptUrl,
    glueSource: String(glue),
    get scriptSource() {
      // With the byte order mark that scripts/lib/bundle gives the file.
      return `\uFEFF(${nQueens})();\n`;
    },
    crashed: (/** @type {string} */ message) => crashed(message),
  });
  return bindings;
}

/**
 * The wasm's exports. Every element on a page shares one instance.
 * @returns {Promise<Engine>}
 */
function engine() {
  return (started ??= start());
}

/** Makes the next call of `engine` start a fresh instance. */
function restartEngine() {
  started = undefined;
}

/** @param {(message: string) => void} handler Told when the instance panics. */
function onCrash(handler) {
  crashed = handler;
}
