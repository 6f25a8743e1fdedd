// The quiz's memory and its other kinds of question, and printed worksheets.

import { downloadBy, expect, expectAccessible, test } from "./support/fixtures.js";

const attacks = ([row, column], [otherRow, otherColumn]) =>
  column === otherColumn || Math.abs(row - otherRow) === Math.abs(column - otherColumn);

test("answers survive a reload, and belong to their own quiz", async ({ open, page }) => {
  const quiz = await open("mode=quiz&n=4&step=0");
  await (await quiz.cell(0, 0)).click();
  await (await quiz.cell(1, 2)).click();
  await (await quiz.cell(2, 1)).click();
  await quiz.button("Next question").click();
  await page.reload();
  await expect((await quiz.ready()).element.getByText("Question 4 of 10. Score: 2.")).toBeVisible();
  await quiz.element.getByRole("button", { name: "6", exact: true }).click();
  await expect(quiz.element.getByText("Question 1 of 10. Score: 0.")).toBeVisible();
});

test("Enter goes on after a correction, from the board or from the button, and answers nothing", async ({ open, page }) => {
  const quiz = await open("mode=quiz&step=1");
  await (await quiz.cell(1, 5)).click();
  await expect(await quiz.cell(1, 5)).toHaveAccessibleName(/untested queen/);
  await page.keyboard.press("Enter");
  await expect(quiz.element.getByText("Question 2 of 10.")).toBeVisible();
  await quiz.button("Backtrack").click();
  await page.keyboard.press("Enter");
  await expect(quiz.element.getByText("Question 3 of 10.")).toBeVisible();
  await expect(quiz.button("Backtrack")).toBeFocused();
});

test("a double click on a square or on Next question is one action", async ({ open }) => {
  const quiz = await open("mode=quiz&n=4&step=0");
  await (await quiz.cell(0, 0)).dblclick();
  await quiz.button("Backtrack").click();
  await quiz.button("Next question").dblclick();
  await expect(quiz.element.getByText("Question 3 of 10. Score: 1.")).toBeVisible();
  await expect(quiz.button("Backtrack")).toBeVisible();
});

test("what forward checking removes is crossed out and checked", async ({ open, page }) => {
  const quiz = await open("mode=quiz&n=6");
  await quiz.element.getByLabel("Questions").selectOption("What forward checking removes");
  await expect(page).toHaveURL(/ask=forward/);
  await page.evaluate(() => document.addEventListener("answer", (event) => (globalThis.answer = event.detail)));
  const older = (await quiz.state()).queens;
  const newest = older.pop();
  for (let index = (newest[0] + 1) * 6; index < 36; index += 1) {
    const square = [Math.floor(index / 6), index % 6];
    if (attacks(newest, square) && !older.some((queen) => attacks(queen, square))) await (await quiz.cell(...square)).click();
  }
  await expectAccessible(page);
  await quiz.button("Check").click();
  expect(await page.evaluate(() => globalThis.answer)).toEqual({ question: 1, of: 10, correct: true, score: 1, seed: 1 });
});

test("worksheets and their key print a page for each student, on A4 and on Letter", async ({ open, page, context }) => {
  const quiz = await open("mode=quiz");
  await quiz.button("Print worksheets").click();
  await quiz.element.getByLabel("Students").fill("4");
  await page.keyboard.press("Enter");
  await expectAccessible(page);
  for (const [label, ending] of [["Save the worksheets", "worksheets"], ["Save the key", "key"]]) {
    const { name, bytes } = await downloadBy(quiz.button(label));
    expect(name).toBe(`n-queens-set-1-${ending}.html`);
    const paper = await context.newPage();
    await paper.setContent(bytes.toString());
    for (const format of ["A4", "Letter"]) {
      expect((await paper.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(4);
    }
    await paper.close();
  }
});
