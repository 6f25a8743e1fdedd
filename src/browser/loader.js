// Unpacks and starts the wasm. scripts/lib/bundle joins this file, element.js and the parts that
// bundle.d.ts declares into one classic script.

/* exported engine, onCrash, restartEngine */

const scriptUrl = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src ?? "";

/** @type {Promise<[WebAssembly.Module, string]> | undefined} The wasm, and the text of this code. */
let compiled;
/** @type {Promise<Engine> | undefined} */
let started;
/** @type {(message: string) => void} */
let crashed = () => {};

/**
 * @param {string} packed Gzipped, and then in base64.
 * @returns {Response}
 */
function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** @returns {Promise<[WebAssembly.Module, string]>} */
async function compile() {
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
    throw new Error("this browser lacks WebAssembly or DecompressionStream");
  }
  const module = unpack(parts.wasm).arrayBuffer().then((bytes) => WebAssembly.compile(bytes));
  return Promise.all([module, unpack(parts.code).text()]);
}

/** @returns {Promise<Engine>} */
async function start() {
  const [module, code] = await (compiled ??= compile());
  const bindings = glue();
  await bindings({ module_or_path: module });
  bindings.setRuntime({
    module,
    scriptUrl,
    // Where there is no page, as in a worker, the code returns `glue`.
    glueSource: `${code}()`,
    get scriptSource() {
      // With the byte order mark that scripts/lib/bundle gives the file.
      return `\uFEFF${code}(${JSON.stringify(parts)});\n`;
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
