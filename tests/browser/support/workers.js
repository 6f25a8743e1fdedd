// Watches a page's workers, and can run a script in them before their own.

/**
 * Pass this to `page.evaluate`. Afterwards `workerLog` counts the workers started and ended.
 * @param {string[]} [preludes] A script for each of the first workers to start.
 */
export function watchWorkers(preludes = []) {
  const log = { started: 0, ended: 0 };
  const Unwatched = /** @type {typeof Worker} */ (Reflect.get(Worker, "unwatched") ?? Worker);
  class Watched extends Unwatched {
    static unwatched = Unwatched;

    /** @param {string | URL} url */
    constructor(url) {
      const prelude = preludes[log.started++];
      const script = new Blob([`${prelude};importScripts("${url}")`], { type: "text/javascript" });
      super(prelude ? URL.createObjectURL(script) : url);
    }

    terminate() {
      log.ended++;
      super.terminate();
    }
  }
  Object.assign(window, { Worker: Watched, workerLog: log });
}
