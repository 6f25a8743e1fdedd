import { expect, test } from "./support/fixtures.js";

const tab = (page, name) => page.getByRole("navigation").getByRole("link", { name });

test("Back and Forward move between modes, each where it was left", async ({ open, page }) => {
  const queens = await open("n=6");
  for (let press = 0; press < 5; press++) await queens.button("Step forward").click();
  await tab(page, "Quiz").click();
  await queens.reaches({ mode: "quiz", n: 6 });
  await page.goBack();
  await queens.reaches({ mode: "watch", step: 5 });
  await page.goForward();
  await queens.reaches({ mode: "quiz" });
  await tab(page, "Watch").click();
  await queens.reaches({ mode: "watch", step: 5 });
});

test("Back returns to a search that was left while it was playing", async ({ open, page }) => {
  const queens = await open();
  await expect.poll(async () => (await queens.state()).step).toBeGreaterThan(3);
  await tab(page, "Play").click();
  await page.goBack();
  await queens.reaches({ mode: "watch", playing: false });
  expect((await queens.state()).step).toBeGreaterThan(3);
});

test("steps and settings do not fill the history", async ({ open, page }) => {
  const queens = await open("n=6");
  const entries = await page.evaluate(() => history.length);
  await queens.button("Next solution").click();
  await page.getByRole("combobox", { name: "Board size" }).selectOption("5 × 5");
  await expect(page).toHaveURL(/\?n=5$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("on a phone, Watch and Play show and the other modes fold into a menu", async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const queens = await open("n=8");
  await expect(page.getByRole("navigation").getByRole("link")).toHaveText(["Watch", "Play"]);
  await queens.button("More").click();
  await page.keyboard.press("Escape");
  await expect(tab(page, "Count")).toBeHidden();
  await queens.button("More").click();
  await page.mouse.click(30, 400);
  await expect(tab(page, "Count")).toBeHidden();
  await queens.button("More").click();
  await tab(page, "Compare").click();
  await queens.reaches({ mode: "compare" });
  await expect(queens.button("Compare")).toHaveAttribute("aria-expanded", "false");
  await expect(queens.button("Compare")).toBeFocused();
});

test("labels change the board's edges, its squares' names and the narration together", async ({ open, page }) => {
  const queens = await open("step=6");
  await queens.button("Settings").click();
  await page.getByRole("combobox", { name: "Labels" }).selectOption("Chess squares");
  await page.keyboard.press("Escape");
  await expect(queens.button("Settings")).toBeFocused();
  await expect(queens.narration).toHaveText("b6: attacked along a diagonal by the queen in row 7.");
  await expect(await queens.cell(0, 0)).toHaveAccessibleName("a8, queen");
  await expect(page.locator(".labels text").first()).toHaveText("a");
});

test("every attribute takes effect at once", async ({ embed }) => {
  const queens = await embed('<n-queens n="abc" step="3"></n-queens>');
  expect(await queens.state()).toMatchObject({ n: 8, step: 3, error: expect.stringContaining("from 1 to 64") });
  const set = (name, value) =>
    queens.element.evaluate((board, [name, value]) => (board.setAttribute(name, value), board.state), [name, value]);
  expect(await set("n", "4")).toMatchObject({ n: 4, step: 3, error: null });
  expect(await set("step", "31")).toMatchObject({ event: "solution" });
  expect(await set("algo", "MARKS")).toMatchObject({ step: 31, solutions: 2 });
  expect(await set("autoplay", "")).toMatchObject({ playing: true });
  expect(await set("autoplay", "false")).toMatchObject({ playing: false });
  // A bad value for each shows that the element is listening to it.
  for (const name of "mode queens blocked position level seed solution to speed stop loop attacks families show labels theme".split(" ")) {
    expect((await set(name, "?")).error).toContain(`The setting ${name} `);
  }
});

test("elements that come and go leave no nodes or listeners behind", async ({ embed, page, context }) => {
  await embed("<p>A lesson");
  const devtools = await context.newCDPSession(page);
  const heldAfterMounts = async (mounts) => {
    await page.evaluate(async (mounts) => {
      for (let mount = 0; mount < mounts; mount++) {
        document.body.innerHTML = `<n-queens autoplay mode="${["watch", "play", "solutions", "quiz", "check"][mount % 5]}"></n-queens>`;
        await document.body.firstChild.ready;
      }
      document.body.replaceChildren();
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }, mounts);
    await devtools.send("HeapProfiler.collectGarbage");
    return devtools.send("Memory.getDOMCounters");
  };
  const [before, after] = [await heldAfterMounts(10), await heldAfterMounts(200)];
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(20);
  expect(after.nodes - before.nodes).toBeLessThan(20);
});

test("a panic shows a message, whose link restores the viewer's place", async ({ open, page, consoleErrors }) => {
  const queens = await open("n=6&algo=marks&step=20");
  await queens.button("Step forward").click();
  // Yew panics when the browser will not make an element.
  await page.evaluate(() => {
    document.createElement = new Proxy(document.createElement, {
      apply(make, self, [name]) {
        if (name === "dialog") throw new Error("refused");
        return make.call(self, name);
      },
    });
  });
  await queens.button("Settings").click();
  await expect(page.getByRole("alert")).toContainText("has hit a fault");
  const link = page.getByRole("link", { name: "Go back to where you were" });
  await expect(link).toHaveAttribute("href", "?n=6&algo=marks&step=21");
  expect(consoleErrors.splice(0)).toEqual([expect.stringContaining("unreachable")]);
  await link.click();
  await queens.reaches({ n: 6, step: 21, error: null });
  await page.keyboard.press("ArrowRight");
  await queens.reaches({ step: 22 });
});
