import { expect, Queens, test } from "./support/fixtures.js";

const FIRST_SOLUTION = [0, 4, 7, 5, 2, 6, 1, 3].map((column, row) => [row, column]);

/** Takes over the page's timers, so that a test decides how much time passes. */
async function freezeClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

test("the page opened with no settings explains itself and plays", async ({ open, page }) => {
  const queens = await open();
  await expect(page.getByText("no two share a row, a column or a diagonal")).toBeVisible();
  await expect.poll(async () => (await queens.state()).step).toBeGreaterThan(2);
  expect(await queens.state()).toMatchObject({ mode: "watch", n: 8, playing: true, error: null });
});

test("a link to a step opens that board, paused", async ({ open }) => {
  const queens = await open("step=982");
  expect(await queens.state()).toEqual({
    mode: "watch", n: 8, queens: FIRST_SOLUTION, step: 982, event: "solution", playing: false, finished: false,
    tries: 876, placed: 113, backtracks: 105, solutions: 1, error: null,
  });
  await expect(queens.element.getByRole("gridcell")).toHaveCount(64);
  await expect(await queens.cell(1, 4)).toHaveAccessibleName("row 2, column 5, queen");
});

test("by the time a large board is ready it has every square, in order and named", async ({ embed }) => {
  const { element } = await embed('<n-queens mode="play" labels="chess"></n-queens>');
  for (const [n, last] of [[64, "bl1"], [23, "w1"], [47, "au1"]]) {
    const names = await element.evaluate(async (board, [n, last]) => {
      board.setAttribute("n", n);
      board.setAttribute("position", last);
      await board.ready;
      return [...board.shadowRoot.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel);
    }, [n, last]);
    expect(names.map((name) => Number(name.match(/\d+/)))).toEqual(Array.from({ length: n * n }, (_, index) => n - Math.floor(index / n)));
    expect(names.filter((name) => !name.endsWith("empty"))).toEqual([`${last}, queen`]);
  }
});

test("a rejected square shows its attacker, and is not one of the queens", async ({ open }) => {
  const queens = await open("step=6");
  await expect(queens.narration).toHaveText("Row 3, column 2: attacked along a diagonal by the queen in row 2.");
  await expect(queens.element.locator("path.attack")).toHaveAttribute("d", "M250 150L150 250");
  expect((await queens.state()).queens).toEqual([[0, 0], [1, 2]]);
});

test("marks appear with their queen and lift with it", async ({ open }) => {
  const queens = await open("n=4&algo=marks&step=1");
  const marked = queens.element.getByRole("gridcell", { name: /, attacked/ });
  await expect(marked).toHaveCount(9);
  await queens.button("Step forward").click();
  await expect(marked).toHaveCount(13);
  await queens.button("Step forward").click();
  await queens.reaches({ event: "backtrack" });
  await expect(marked).toHaveCount(9);
});

test("each button of the transport bar does its job", async ({ open, page }) => {
  const queens = await open("n=4");
  const presses = [
    ["Step forward", 1], ["Next backtrack", 9], ["Step back", 8], ["Next solution", 31], ["Next solution", 48],
    ["Previous solution", 31], ["Go to the end", 78], ["Restart", 0],
  ];
  for (const [name, step] of presses) {
    await queens.button(name).click();
    await queens.reaches({ step });
  }
  await page.getByRole("textbox", { name: "Step" }).fill("1,000");
  await page.keyboard.press("Enter");
  await queens.reaches({ step: 78, finished: true });
  await expect(queens.narration).toHaveText("The search is over: 2 solutions found in 78 steps.");
  await page.getByRole("slider", { name: "Timeline" }).fill("40");
  await queens.reaches({ step: 40 });
});

test("keys work without a click, and a clicker works after any control", async ({ open, page }) => {
  const queens = await open("n=4");
  for (const [key, step] of [["ArrowRight", 1], ["PageDown", 2], ["ArrowLeft", 1], ["End", 78], ["PageUp", 77], ["Home", 0]]) {
    await page.keyboard.press(key);
    await queens.reaches({ step });
  }
  await page.getByRole("combobox", { name: "Board size" }).focus();
  await page.keyboard.press("PageDown");
  await queens.reaches({ n: 4, step: 1 });
  await page.getByRole("grid").focus();
  await page.keyboard.press("Space");
  await queens.reaches({ playing: true });
  await page.keyboard.press("Space");
  await queens.reaches({ playing: false });
});

test("the address follows the settings and the paused step, and opens the same board", async ({ open, page }) => {
  const queens = await open();
  await page.getByRole("combobox", { name: "Board size" }).selectOption("6 × 6");
  await page.getByRole("combobox", { name: "Algorithm" }).selectOption("Marking");
  await queens.button("Next solution").click();
  const state = await queens.state();
  await expect(page).toHaveURL(new RegExp(`\\?n=6&algo=marks&step=${state.step}&speed=auto$`));
  await page.reload();
  expect(await (await queens.ready()).state()).toEqual(state);
});

test("Play at the end starts again from the link's step, wherever the viewer has paused since", async ({ open, page }) => {
  const queens = await open("n=4&step=10");
  await queens.element.evaluate((board) => board.seek(30));
  await page.getByRole("combobox", { name: "Speed" }).selectOption("Max");
  const restart = async (board) => {
    await board.seek(Infinity);
    board.play();
    return board.state.step;
  };
  expect(await queens.element.evaluate(restart)).toBe(10);
});

test("the viewer can stop at each solution", async ({ open, page }) => {
  const queens = await open("n=8");
  await page.getByRole("checkbox", { name: "Stop at each solution" }).check();
  await page.getByRole("combobox", { name: "Speed" }).selectOption("Max");
  await queens.button("Play").click();
  await queens.reaches({ step: 982, playing: false });
});

test("the element's methods act at once, and step events come at most once a frame", async ({ open }) => {
  const { element } = await open("n=8");
  const seen = await element.evaluate(async (board) => {
    const events = [];
    board.addEventListener("step", (event) => events.push(event.detail.step));
    for (let press = 0; press < 5; press++) board.forward();
    board.back();
    const atOnce = board.state.step;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    await board.seek(1e9);
    const refused = await board.seek(-1).catch((error) => error.message);
    return { atOnce, first: events[0], end: board.state.step, refused };
  });
  expect(seen).toEqual({ atOnce: 4, first: 4, end: 17_868, refused: "seek takes a whole number from 0 up, not -1." });
});

test("a seek on a huge board shows progress, can be cancelled, and settles `ready`", async ({ page, site }) => {
  await page.goto(`${site.url}?n=40&step=900000000000000`);
  const queens = new Queens(page);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.getByText("end not yet known")).toBeVisible();
  const ready = queens.ready();
  await queens.button("Cancel").click();
  await ready;
  const { step } = await queens.state();
  expect(step).toBeGreaterThan(0);
  await queens.button("Step back").click();
  await queens.reaches({ step: step - 1 });
  await page.getByRole("slider", { name: "Timeline" }).fill("5000");
  await queens.reaches({ step: 5000 });
  for (const name of ["Go to the end", "Next solution"]) {
    await queens.button(name).click();
    await queens.button("Cancel").click();
    await expect(page.getByRole("progressbar")).toHaveCount(0);
  }
});

test.describe("faults common in other visualisers", () => {
  test("play, restart, play leaves one run going", async ({ open, page }) => {
    const queens = await open("speed=10");
    await freezeClock(page);
    for (const name of ["Play", "Restart", "Play", "Restart", "Play"]) await queens.button(name).click();
    await page.clock.runFor(2_050);
    expect((await queens.state()).step).toBe(20);
  });

  test("a hidden tab does not come back with a burst", async ({ open, page }) => {
    const queens = await open("speed=10");
    await freezeClock(page);
    await queens.button("Play").click();
    await page.clock.fastForward("10:00");
    expect((await queens.state()).step).toBe(1);
  });

  test("changing N or the algorithm mid-run draws no stale board", async ({ open, page }) => {
    const queens = await open("n=20&speed=max&autoplay");
    await expect.poll(async () => (await queens.state()).step).toBeGreaterThan(1000);
    await page.getByRole("combobox", { name: "Board size" }).selectOption("4 × 4");
    await queens.reaches({ n: 4, step: 78, finished: true, queens: [] });
    await expect(page.getByRole("gridcell", { name: /empty/ })).toHaveCount(16);
    await expect(page.getByRole("gridcell")).toHaveCount(16);

    await open("n=20&speed=max&autoplay");
    await page.getByRole("combobox", { name: "Algorithm" }).selectOption("Min-conflicts");
    await queens.reaches({ finished: true, solutions: 1 });
    await expect(page.getByRole("gridcell", { name: /, queen$/ })).toHaveCount(20);
  });

  test("a bad N gets a message naming the range, and the other settings apply", async ({ open, page }) => {
    for (const n of ["0", "-1", "65", "8.5", "", "abc"]) {
      const queens = await open(`n=${n}&step=3`);
      await expect(page.getByRole("alert")).toContainText("from 1 to 64");
      expect(await queens.state()).toMatchObject({ n: 8, step: 3, error: expect.stringContaining("The setting n") });
    }
  });

  test("N=1 has a solution, and N=2 and N=3 say why they have none", async ({ open }) => {
    for (const [n, ending] of [[1, "1 solution found"], [2, "attacks all three other squares"], [3, "attack every square left"]]) {
      await expect((await open(`n=${n}&step=999`)).narration).toContainText(ending);
    }
  });

  test("masks do not overflow at N=32 or 64", async ({ open }) => {
    for (const n of [32, 64]) {
      const { queens } = await (await open(`n=${n}&step=3000000`)).state();
      expect(queens.length).toBeGreaterThan(n / 2);
      for (const line of [([, column]) => column, ([row, column]) => row + column, ([row, column]) => row - column]) {
        expect(new Set(queens.map(line)).size).toBe(queens.length);
      }
    }
  });

  test("given queens that attack each other or lie off the board are named", async ({ open, page }) => {
    await open("queens=a1,h8");
    await expect(page.getByRole("alert")).toContainText("h8 and on a1 attack each other");
    await open("n=4&queens=e5");
    await expect(page.getByRole("alert")).toContainText("“e5” is off the board");
    expect(await (await open("queens=b4,d5&step=999")).state()).toMatchObject({ step: 462, solutions: 2 });
  });

  test("wasm that fails to load leaves a message", async ({ open, page }) => {
    await page.addInitScript(() => (WebAssembly.compile = () => Promise.reject(new Error("no SIMD here"))));
    await open();
    await expect(page.getByRole("alert")).toContainText(/could not start.*no SIMD here/);
  });

  test("a script that fails to load leaves a message", async ({ page, site }) => {
    await page.route("**/n-queens.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
    await page.goto(site.url);
    await expect(page.getByText("could not be loaded")).toBeVisible();
  });

  test.describe("without JavaScript", () => {
    test.use({ javaScriptEnabled: false });

    test("the page says what it needs", async ({ page, site }) => {
      await page.goto(site.url);
      expect(await page.locator("body").innerText()).toContain("N-Queens needs JavaScript");
    });
  });
});
