// A counting worker's first lines. The first message brings the wasm and the task; the rest, jobs.

/* exported serveJobs */

/**
 * @param {{
 *   initSync(options: { module: WebAssembly.Module }): void,
 *   Counter: new (task: Uint32Array) => { run(jobs: Uint32Array): void },
 * }} bindings
 */
function serveJobs(bindings) {
  onmessage = ({ data: [module, task] }) => {
    bindings.initSync({ module });
    const counter = new bindings.Counter(task);
    onmessage = ({ data }) => counter.run(data);
  };
  onmessageerror = () => {
    throw new Error("the wasm could not be passed to a worker");
  };
}
