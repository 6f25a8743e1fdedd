import { downloadBy, expect, expectAccessible, test } from "./support/fixtures.js";

const gallery = (board) => board.element.getByRole("group", { name: "Gallery" });

async function goTo(board, label, number) {
  await board.element.getByRole("textbox", { name: label }).fill(String(number));
  await board.page.keyboard.press("Enter");
}

async function download(board, format) {
  const { name, bytes } = await downloadBy(board.button(format));
  return { name, lines: String(bytes).trimEnd().split("\n") };
}

test("Next goes through all 92 solutions in order", async ({ open, page }) => {
  const board = await open("mode=solutions");
  const seen = [];
  for (let number = 1; number <= 92; number += 1) {
    await expect(board.narration).toContainText(`Solution ${number} of 92`);
    seen.push((await board.state()).queens.map(([, column]) => column + 1).join(""));
    await board.button("Next").press("Enter");
  }
  expect([seen[0], seen[91]]).toEqual(["15863724", "84136275"]);
  expect(seen).toEqual([...new Set(seen)].sort());
  await expect(board.button("Next")).toBeDisabled();
  await expect(board.button("Solution 92")).toBeInViewport();
  await expect(page).toHaveURL(/solution=92/);
});

test("a solution is reached by number, by Previous, by key and from the gallery", async ({ open, page }) => {
  const board = await open("mode=solutions");
  await goTo(board, "Solution", 37);
  await board.button("Previous").click();
  await expect(board.narration).toContainText("Solution 36 of 92");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(board.narration).toContainText("Solution 2 of 92");
  await board.button("Solution 9").click();
  await expect(board.narration).toContainText("Solution 9 of 92");
  await expect((await open("mode=solutions&solution=93")).narration).toContainText("There is no solution 93");
});

test("a solution links to the step at which watch finds it", async ({ open }) => {
  const board = await open("mode=solutions&solution=37");
  const { queens } = await board.state();
  await board.element.getByRole("link", { name: /at step/ }).click();
  await board.reaches({ mode: "watch", event: "solution", solutions: 37, queens });
});

test("eight queens group into eleven families of 8 and one of 4", async ({ open }) => {
  const board = await open("mode=solutions");
  await board.element.getByLabel("Group into families").check();
  await expect(gallery(board).getByText("8 solutions")).toHaveCount(11);
  await expect(gallery(board).getByText("4 solutions, each the same after a half turn")).toHaveCount(1);
  await expect(gallery(board).getByRole("button")).toHaveCount(92);
});

test("turning and flipping animate into a sibling and name it", async ({ open }) => {
  const board = await open("mode=solutions");
  await board.element.evaluate((element) => {
    element.swings = 0;
    element.shadowRoot.addEventListener("animationstart", (event) => (element.swings += event.target.matches(".dark")));
  });
  const swings = () => board.element.evaluate((element) => element.swings);
  await board.button("Flip").click();
  await expect(board.narration).toHaveText("A flip gives solution 92 of 92, family 1 of 12: 8 4 1 3 6 2 7 5.");
  for (const turns of [1, 2, 3, 4]) {
    await expect.poll(swings).toBe(turns);
    await board.button("Turn").click();
  }
  await expect(board.narration).toContainText("A quarter turn gives solution 92 of 92");
});

test("twelve queens scroll to the last solution and family without drawing them all", async ({ open }) => {
  const board = await open("mode=solutions&n=12");
  const toEnd = () => gallery(board).evaluate((list) => (list.scrollTop = list.scrollHeight));
  await toEnd();
  await expect(board.button("Solution 14,200")).toBeInViewport();
  expect(await gallery(board).getByRole("button").count()).toBeLessThan(100);
  await board.element.getByLabel("Group into families").check();
  await expect(gallery(board).getByText("Family 1", { exact: true })).toBeInViewport();
  await toEnd();
  await expect(gallery(board).getByText("Family 1,787")).toBeInViewport();
});

test("a large board finds solutions on demand, and a far one can be cancelled", async ({ open }) => {
  const board = await open("mode=solutions&n=20&solution=500");
  await expect(board.narration).toContainText("Solution 500 of 39,029,188,884");
  await goTo(board, "Solution", 1e9);
  await expect(board.element.getByRole("progressbar")).toBeVisible();
  await board.button("Cancel").click();
  await expect(board.narration).toHaveText("Stopped looking for solution 1,000,000,000.");
  await board.button("Next").click();
  await expect(board.narration).toContainText("Solution 501 of");
});

test("where the first solution is out of reach, any is offered", async ({ open }) => {
  const board = await open("mode=solutions&n=64");
  await board.button("Show any solution").click();
  await expect(board.narration).toHaveText("A solution too far on to number.");
  expect((await board.state()).queens).toHaveLength(64);
});

test("two and three queens say why they have no solution", async ({ open }) => {
  await expect((await open("mode=solutions&n=2")).narration).toContainText("any queen attacks all three other squares");
  await expect((await open("mode=solutions&n=3")).narration).toContainText("any two safe queens attack every square left");
});

test("the list downloads as text and as CSV", async ({ open }) => {
  const text = await download(await open("mode=solutions&n=12"), "Text");
  expect([text.name, text.lines.length, text.lines[0]]).toEqual(["12-queens-solutions.txt", 14_200, "1 3 5 8 10 12 6 11 2 7 9 4"]);
  const csv = await download(await open("mode=solutions&families"), "CSV");
  expect([csv.name, csv.lines.length, csv.lines[1]]).toEqual(["8-queens-families.csv", 13, "1,1,982,1,5,8,6,3,7,2,4"]);
});

for (const theme of ["light", "dark"]) {
  test(`solutions is accessible in the ${theme} theme`, async ({ open, page }) => {
    for (const query of ["solution=37", "families", "n=3"]) {
      await open(`mode=solutions&theme=${theme}&${query}`);
      await expectAccessible(page);
    }
  });
}
