// The main journeys in Firefox. Playwright drives only its own build of Firefox, so Puppeteer does.

import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findBrowser } from "./support/browsers.js";
import { DIST, serveSite } from "./support/site.js";

const test = base.extend({
  firefox: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const [site, browser] = [await serveSite(), await puppeteer.launch({ browser: "firefox", executablePath: findBrowser("firefox") })];
      await use({ site, browser });
      await browser.close();
      site.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  app: async ({ firefox: { site, browser } }, use) => {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.setViewport({ width: 1280, height: 720 });
    const onBoard = (act, ...args) => page.$eval("n-queens", act, ...args);
    const click = async (find, ...args) => (await page.waitForFunction(find, {}, ...args)).click();
    await use({
      page,
      async open(query, base = site.url) {
        await page.goto(`${base}?${query}`);
        await onBoard((board) => board.ready);
      },
      press: (name) =>
        click((name) => {
          const controls = [...document.querySelector("n-queens").shadowRoot.querySelectorAll("button, a")];
          return controls.find((control) => (control.getAttribute("aria-label") ?? control.textContent) === name);
        }, name),
      square: (index) => click((index) => document.querySelector("n-queens").shadowRoot.querySelectorAll("[role=gridcell]")[index], index),
      reaches: (values) => expect.poll(() => onBoard((board) => board.state)).toMatchObject(values),
      says: (text) => expect.poll(() => onBoard((board) => board.shadowRoot.textContent)).toContain(text),
    });
    await page.close();
    expect(errors).toEqual([]);
  },
});

test.describe.configure({ mode: "default" });

test("Firefox: a student watches a search, both ways", async ({ app }) => {
  await app.open("n=8&speed=max&stop=solution&show=modes,controls,narration,counters,code,stack,tree");
  await app.press("Play");
  await app.reaches({ mode: "play" });
  await app.press("Watch");
  await app.page.keyboard.press(" ");
  await app.reaches({ step: 982, playing: false, tries: 876 });
  await app.press("Step back");
  await app.says("Row 8, column 4: safe");
  await app.page.keyboard.press("End");
  await app.says("92 solutions found");
});

test("Firefox: a player wins, and finds the solution in the gallery", async ({ app }) => {
  await app.open("mode=play&n=4");
  for (const index of [1, 7, 8, 14]) await app.square(index);
  await app.says("Solution 1 of 2");
  await app.open("mode=solutions&n=8&solution=92");
  await app.reaches({ queens: [7, 3, 0, 2, 5, 1, 6, 4].map((column, row) => [row, column]) });
});

test("Firefox: a quiz is answered and a race is run", async ({ app }) => {
  await app.open("mode=quiz&n=4&step=0");
  await app.square(0);
  await app.says("Question 2 of 10. Score: 1.");
  await app.open("mode=compare&speed=max&autoplay");
  await app.says("reached the end with the least work");
});

test("Firefox: the single file counts, completes and checks from disk", async ({ app }) => {
  await app.open("mode=count&n=12", pathToFileURL(`${DIST}n-queens.html`).href);
  const results = await app.page.evaluate(async () => {
    const { total, distinct } = await NQueens.count({ n: 15 });
    return [`${total} ${distinct}`, (await NQueens.complete({ n: 30 })).length, await NQueens.check("2413\n3142\n1234")];
  });
  expect(results).toEqual(["2279184 285053", 30, { n: 4, valid: 2, invalid: 1, duplicates: 0, missing: 0 }]);
});
