// The count mode.

import { downloadBy, expect, expectAccessible, test } from "./support/fixtures.js";
import { watchWorkers } from "./support/workers.js";

test("Count shows solutions, distinct solutions and time, with the published figure beside them", async ({ page, open }) => {
  const queens = await open("mode=count&n=13");
  await expect(page.getByRole("definition")).toHaveText(["–", "–", "–"]);
  await queens.button("Count").press("Enter");
  await expect(page.getByRole("definition")).toHaveText(["73,712", "9,233", /\d m?s$/]);
  await expect(page.getByText("Published: 73,712 solutions, with 9,233 distinct.")).toBeVisible();
  await expect(queens.button("Count")).toBeFocused();
  await queens.reaches({ solutions: 73712, finished: true });
  await expectAccessible(page);
});

test("given queens are counted as completions, with no published figure", async ({ page, open }) => {
  const queens = await open("mode=count&queens=b4,d5");
  await queens.button("Count").click();
  await expect(queens.narration).toHaveText("This 8 × 8 board has 2 completions.");
  await expect(page.getByText("Published")).toHaveCount(0);
});

test("a long count warns first, shows progress and time left, and can be cancelled", async ({ page, open }) => {
  const queens = await open("mode=count&n=20&theme=dark");
  await page.evaluate(watchWorkers);
  await page.getByRole("combobox", { name: "Workers" }).selectOption("1 worker");
  await queens.button("Count").click();
  await expect(queens.narration).toContainText(/long count: about \d+ seconds/);
  expect(await page.evaluate("workerLog.started")).toBe(0);
  await queens.button("Count anyway").click();
  await expect(page.getByText(/^About .* left$/)).toBeVisible();
  expect(await page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await expectAccessible(page);
  await queens.button("Cancel").click();
  await expect(queens.narration).toHaveText("The count was cancelled.");
  expect(await page.evaluate("workerLog")).toEqual({ started: 1, ended: 1 });
});

test("changing the size, or removing the element, ends the count", async ({ page, open }) => {
  const queens = await open("mode=count&n=20");
  await page.evaluate(watchWorkers);
  const alive = () => page.evaluate("workerLog.started - workerLog.ended");
  const size = page.getByRole("combobox", { name: "Board size" });
  for (const end of [() => size.selectOption("19 × 19"), () => queens.element.evaluate((it) => it.remove())]) {
    await queens.button("Count").click();
    await queens.button("Count anyway").click();
    expect(await alive()).toBeGreaterThan(0);
    await end();
    await expect.poll(alive).toBe(0);
  }
});

test("beyond N=20 it says so, and shows published counts exact to the last digit", async ({ page, open }) => {
  const queens = await open("mode=count&n=27");
  await expect(queens.narration).toContainText("too large to count here");
  await expect(queens.button("Count")).toBeDisabled();
  await expect(page.getByRole("table", { name: "Published" }).getByRole("row").last().getByRole("cell")).toHaveText([
    "234,907,967,154,122,528",
    "29,363,495,934,315,694",
  ]);
  await expectAccessible(page);
});

test("Compare methods drops slow methods, and gives a chart, a table and a CSV", async ({ page, open }) => {
  const queens = await open("mode=count");
  await queens.button("Compare methods").click();
  await expect(queens.narration).toContainText("times as quick as rows", { timeout: 100_000 });
  await expect(page.getByRole("img", { name: "log scale" })).toBeVisible();
  const rows = page.getByRole("table", { name: "Time on one core" }).getByRole("row");
  await expect(rows.last().getByRole("cell")).toHaveText(["", "", "", /\d m?s$/]);
  await expectAccessible(page);
  const lines = String((await downloadBy(queens.button("Download CSV"))).bytes).trim().split("\r\n");
  expect(lines).toHaveLength(await rows.count());
  expect(lines[0]).toBe("n,rows_ms,marks_ms,bitmask_ms,fast_ms");
  expect(lines[1]).toMatch(/^6(,\d+\.\d{3}){4}$/);
});
