// What the tests of embedding share.

import { readFileSync } from "node:fs";

export const GUIDE = readFileSync(new URL("../../../docs/embedding.md", import.meta.url), "utf8");

/** The blocks of code under a heading of the guide, so that what it prints is what is tested. */
export function recipe(heading) {
  const section = GUIDE.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`));
  return [...section.matchAll(/^```\w+\n(.*?)^```/gms)].map((match) => match[1]);
}

/** Lets the page draw some frames, in which anything that was going to happen would. */
export function frames(page, count = 10) {
  return page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);
}

/** Gives the page a `costs()` that counts its waiting timers, live workers and wasm instances. */
export function meterCosts(page) {
  return page.addInitScript(() => {
    const [timers, workers] = [new Set(), new Set()];
    const wasm = { compile: 0, instantiate: 0 };
    for (const [set, clear] of [["setTimeout", "clearTimeout"], ["setInterval", "clearInterval"], ["requestAnimationFrame", "cancelAnimationFrame"]]) {
      const [realSet, realClear] = [window[set], window[clear]];
      window[set] = (callback, ...rest) => {
        const id = realSet((...args) => {
          if (set !== "setInterval") timers.delete(set + id);
          callback(...args);
        }, ...rest);
        timers.add(set + id);
        return id;
      };
      window[clear] = (id) => {
        timers.delete(set + id);
        realClear(id);
      };
    }
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        workers.add(this);
      }
      terminate() {
        workers.delete(this);
        super.terminate();
      }
    };
    for (const name of Object.keys(wasm)) {
      const real = WebAssembly[name];
      WebAssembly[name] = (...args) => (wasm[name]++, real(...args));
    }
    window.costs = () => ({ timers: timers.size, workers: workers.size, ...wasm });
  });
}
