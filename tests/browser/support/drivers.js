// Firefox and WebKit behind one small interface. Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findBrowser } from "./browsers.js";

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} goto
 * @property {(act: Function, argument?: unknown) => Promise<any>} evaluate Runs a function in the page.
 * @property {(find: Function, argument?: unknown) => Promise<void>} click Clicks the element that a function gives.
 * @property {(key: " " | "End") => Promise<unknown>} key
 * @property {() => Promise<string[]>} takeErrors
 * @property {() => Promise<void>} close
 */

/** @returns {Promise<Driver>} */
export async function startFirefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findBrowser("firefox") });
  const page = await browser.newPage();
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.setViewport({ width: 1280, height: 720 });
  return {
    goto: (url) => page.goto(url),
    evaluate: (act, argument) => page.evaluate(act, argument),
    click: async (find, argument) => (await page.evaluateHandle(find, argument)).click(),
    key: (key) => page.keyboard.press(key),
    takeErrors: async () => errors.splice(0),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** WebKitGTK, through its WebDriver, on a display of its own. @returns {Promise<Driver>} */
export async function startWebKit() {
  const port = await freePort();
  const command = ["--auto-servernum", "--server-args=-screen 0 1400x900x24", findBrowser("webkit"), "--host=127.0.0.1", `--port=${port}`];
  const group = spawn("xvfb-run", command, { env: { ...process.env, LIBGL_ALWAYS_SOFTWARE: "1" }, stdio: "ignore", detached: true });
  const stop = () => void process.kill(-group.pid);
  process.once("exit", stop);

  async function ask(path, body, method = "POST") {
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) })).json();
    if (value?.error && "stacktrace" in value) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => ask("/status", undefined, "GET")).toPass({ timeout: 60_000 });
  const session = `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
  await ask(`${session}/window/rect`, { width: 1280, height: 760 });

  const evaluate = (act, argument) => ask(`${session}/execute/sync`, { script: `return (${act})(arguments[0])`, args: [argument ?? null] });
  const perform = (source) => ask(`${session}/actions`, { actions: [source] });
  return {
    async goto(url) {
      await ask(`${session}/url`, { url });
      // This driver has no console, so only what is thrown after loading is seen.
      await evaluate(() => {
        window.errors = [];
        for (const kind of ["error", "unhandledrejection"]) addEventListener(kind, (event) => window.errors.push(String(event.message ?? event.reason)));
      });
    },
    evaluate,
    async click(find, argument) {
      const middle = `(argument) => { const box = (${find})(argument).getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]; }`;
      const [x, y] = (await evaluate(middle, argument)).map(Math.round);
      const actions = [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      await perform({ type: "pointer", id: "mouse", actions });
    },
    key(key) {
      const value = key === "End" ? "\uE010" : key;
      return perform({ type: "key", id: "keyboard", actions: [{ type: "keyDown", value }, { type: "keyUp", value }] });
    },
    takeErrors: () => evaluate(() => window.errors?.splice(0) ?? []),
    async close() {
      await ask(session, undefined, "DELETE");
      process.off("exit", stop);
      stop();
    },
  };
}
