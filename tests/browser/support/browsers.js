// Finds the browsers: by the CHROMIUM, FIREFOX or WEBKIT variable, else on PATH, else in their usual places.
// Run as a program, it prints the path of the one named, or fails.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const NAMES = {
  chromium: ["chromium", "chromium-browser", "google-chrome"],
  firefox: ["firefox-esr", "firefox"],
  webkit: ["WebKitWebDriver"],
};

/**
 * @param {keyof typeof NAMES} browser
 * @returns {string | undefined}
 */
export function findBrowser(browser) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES[browser].flatMap((name) => folders.map((folder) => join(folder, name)));
  const usual = { chromium: [chromium.executablePath()], firefox: ["/Applications/Firefox.app/Contents/MacOS/firefox"], webkit: [] }[browser];
  return process.env[browser.toUpperCase()] ?? [...onPath, ...usual].find((path) => existsSync(path));
}

export function chromiumOptions() {
  return { executablePath: findBrowser("chromium"), args: ["--disable-quic"] };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const path = findBrowser(/** @type {keyof typeof NAMES} */ (process.argv[2]));
  if (path) console.log(path);
  else process.exitCode = 1;
}
