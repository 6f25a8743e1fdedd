// The lesson that ships with the site.

import { Queens, expect, expectAccessible, test } from "./support/fixtures.js";

const board = (page, id) => new Queens(page, page.locator(`n-queens#${id}`)).ready();

test.beforeEach(({ page, site }) => page.goto(`${site.url}lesson.html`));

test("the lesson's boards bear out its text", async ({ page }) => {
  const deadEnd = await board(page, "dead-end");
  await deadEnd.element.evaluate((element) => element.seek(9));
  expect(await deadEnd.state()).toMatchObject({ event: "backtrack", queens: [[0, 0]] });

  const code = await board(page, "code");
  await code.button("Next solution").click();
  await code.reaches({ step: 31, tries: 26 });

  expect(await (await board(page, "tree")).state()).toMatchObject({ finished: true, placed: 16, solutions: 2 });

  const eight = await board(page, "eight");
  await eight.button("Next solution").click();
  await eight.reaches({ tries: 876 });
});

test("the lesson's puzzle can be solved, and its quiz answered", async ({ page }) => {
  await page.evaluate("heard = []; for (const type of ['solved', 'answer']) addEventListener(type, ({ detail }) => heard.push(detail.score ?? type))");
  const puzzle = await board(page, "puzzle");
  for (const [row, column] of [1, 3, 0, 2].entries()) await (await puzzle.cell(row, column)).click();
  const quiz = await board(page, "quiz");
  for (const [row, column] of [0, 2, 4, 1, 3].entries()) await (await quiz.cell(row, column)).click();
  await quiz.button("Backtrack").click();
  expect(await page.evaluate("heard")).toEqual(["solved", 1, 2, 3, 4, 5, 6]);
});

test("the lesson has no bad setting, fits a phone, and is accessible in both themes", async ({ page }) => {
  await board(page, "quiz");
  expect(await page.locator("n-queens").evaluateAll((all) => all.map((it) => it.state.error))).toEqual(Array(6).fill(null));
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 360, height: 640 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await expectAccessible(page);
});
