// The Share panel: its preview, its snippets and its exports.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { frames } from "./support/embedding.js";
import { MODES, Queens, downloadBy, expect, expectAccessible, inFrame, test } from "./support/fixtures.js";
import { DIST } from "./support/site.js";

async function share(app) {
  await app.button("Share").click();
  const panel = app.page.getByRole("dialog", { name: "Share" });
  return {
    panel,
    preview: await new Queens(app.page, panel.locator("n-queens[data-preview]")).ready(),
    button: (name) => panel.getByRole("button", { name, exact: true }),
    check: (name) => panel.getByRole("checkbox", { name, exact: true }),
    field: (name) => panel.getByRole("textbox", { name, exact: true }),
  };
}

test("the preview and all three snippets follow the choices, and each snippet works", async ({ page, context, open, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { panel, preview, button, check, field } = await share(await open("n=6&step=40"));
  expect(await preview.state()).toMatchObject({ n: 6, step: 40, playing: false });

  await check("Counters").uncheck();
  await field("From step").fill("4");
  await field("To step").fill("6");
  await check("Loop").check();
  await check("Autoplay").check();
  await panel.getByRole("combobox", { name: "Theme" }).selectOption("Dark");
  const behavesAsChosen = async (board) => {
    // The log only grows, so the loop cannot be missed between two looks.
    await board.element.evaluate((element) => {
      element.steps = [];
      element.addEventListener("step", ({ detail }) => element.steps.push(detail.step));
    });
    await expect.poll(() => board.element.evaluate((element) => element.steps.join())).toContain("6,4");
    await expect(board.element.getByRole("term")).toHaveCount(0);
    await expect(board.element.locator(".app")).toHaveCSS("color-scheme", "dark");
  };
  await behavesAsChosen(preview);

  const copied = [];
  for (const name of ["Copy link", "Copy iframe", "Copy tag"]) {
    await button(name).click();
    await expect(panel.getByText("Copied")).toHaveCount(copied.length + 1);
    copied.push(await page.evaluate(() => navigator.clipboard.readText()));
  }
  const [link, iframe, tag] = copied;
  expect(link).toBe(`${site.url}?n=6&step=4&to=6&autoplay&loop&show=controls,narration&theme=dark`);
  await page.goto(link);
  await behavesAsChosen(await new Queens(page).ready());
  await page.goto(site.add(iframe));
  await behavesAsChosen(await inFrame(page));
  await page.goto(site.add(tag));
  await behavesAsChosen(await new Queens(page).ready());
});

test("opening the panel pauses the search, and the preview's keys and events stay in the preview", async ({ page, open }) => {
  const app = await open("n=8&autoplay");
  const { panel, preview, check } = await share(app);
  await app.reaches({ playing: false });
  await check("Autoplay").uncheck();
  const { step } = await app.state();
  await page.evaluate("heard = 0; document.addEventListener('step', () => heard++)");
  await (await preview.cell(0, 0)).click();
  await page.keyboard.press("End");
  await preview.reaches({ step: 17_868 });
  await frames(page);
  expect([(await app.state()).step, await page.evaluate("heard")]).toEqual([step, 0]);
  await page.keyboard.press("Escape");
  await expect(panel).toHaveCount(0);
  await expect(app.button("Share")).toBeFocused();
});

test("on a phone the link can be copied without scrolling", async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const { button } = await share(await open("n=8&step=23"));
  await expect(button("Copy link")).toBeInViewport({ ratio: 1 });
});

test("a bad range is named, and leaves nothing to copy or export", async ({ open }) => {
  const { panel, button, field } = await share(await open("n=6&step=40"));
  await field("To step").fill("5");
  await expect(panel.getByRole("alert")).toHaveText("The range ends before it starts.");
  await field("To step").fill("soon");
  await expect(panel.getByRole("alert")).toContainText("“soon”: it takes a whole number");
  await expect(field("Link")).toHaveValue("");
  for (const name of ["Copy link", "Copy tag", "Download offline file", "PNG", "CSV"]) await expect(button(name)).toBeDisabled();
  await field("To step").fill("1,000");
  await expect(field("Link")).toHaveValue(/\?n=6&step=40&to=1000$/);
});

test("the panel warns of localhost and of a file, and of no public site", async ({ page, open, site }) => {
  await expect((await share(await open("n=6"))).panel).toContainText("on localhost, which students cannot reach");

  await page.goto(`${pathToFileURL(DIST)}n-queens.html?n=6`);
  await expect((await share(await new Queens(page).ready())).panel).toContainText("a file on this computer, which students cannot reach");

  // The browser is answered from dist/, so nothing leaves this machine.
  const hosted = "https://queens.example/cs101/";
  await page.route(`${hosted}**`, (route) => route.fulfill({ path: DIST + (new URL(route.request().url()).pathname.split("/").pop() || "index.html") }));
  await page.goto(`${hosted}?n=6`);
  const { panel, field } = await share(await new Queens(page).ready());
  await expect(field("Tag")).toHaveValue(`<script src="${hosted}n-queens.js"></script>\n<n-queens n="6"></n-queens>`);
  await expect(panel.getByRole("link", { name: "lesson" })).toHaveAttribute("href", `${hosted}lesson.html`);
  await expect(panel).not.toContainText("students cannot reach");

  await page.goto(site.add('<script src="n-queens.js"></script><n-queens n="5" show="modes"></n-queens>'));
  await expect((await share(await new Queens(page).ready())).field("Link")).toHaveValue(`${site.url}n-queens.html?n=5&show=modes`);
});

test("the offline file starts with the current settings, and can itself hand out the file and the script", async ({ page, context, open }, info) => {
  let app = await open("n=6&step=40&labels=chess");
  await context.setOffline(true);
  for (const step of [40, 41]) {
    const { name, bytes } = await downloadBy((await share(app)).button("Download offline file"));
    expect(name).toBe("n-queens.html");
    writeFileSync(info.outputPath(`${step}-${name}`), bytes);
    await page.goto(pathToFileURL(info.outputPath(`${step}-${name}`)).href);
    app = await new Queens(page).ready();
    expect(await app.state()).toMatchObject({ n: 6, step });
    await expect(await app.cell(0, 0)).toHaveAccessibleName(/^a6/);
    await expect(page.getByRole("link", { name: "Learn" })).toBeVisible();
    await app.element.evaluate((element) => element.forward());
  }
  const script = await downloadBy((await share(app)).button("Download script"));
  writeFileSync(info.outputPath(script.name), script.bytes);
  writeFileSync(info.outputPath("lesson.html"), '<script src="n-queens.js"></script><n-queens n="4" step="31"></n-queens>');
  await page.goto(pathToFileURL(info.outputPath("lesson.html")).href);
  await expect(new Queens(page).narration).toContainText("Solution 1");
});

/** The colour of a picture at each point, given as fractions of its side. */
function coloursAt(page, bytes, type, points) {
  return page.evaluate(
    async ([source, points]) => {
      const image = Object.assign(new Image(), { src: source });
      await image.decode();
      const context = new OffscreenCanvas(400, 400).getContext("2d");
      context.drawImage(image, 0, 0, 400, 400);
      return points.map(([x, y]) => [...context.getImageData(x * 400, y * 400, 1, 1).data.slice(0, 3)]);
    },
    [`data:${type};base64,${bytes.toString("base64")}`, points],
  );
}

test("the SVG and the PNG show what the screen shows", async ({ page, open }) => {
  for (const query of ["algo=forward&step=3&blocked=a1&queens=c2", "step=3&attacks", "mode=play&position=a6,c4"]) {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const app = await open(`n=6&${query}`);
    const screen = await app.element.locator(".board .picture").screenshot();
    // A corner and the queen's base in each square; the labels' margin takes 33 of 641 units.
    const points = [...Array(36).keys()].flatMap((index) =>
      [[86, 14], [50, 79]].map(([x, y]) => [(33 + (index % 6) * 100 + x) / 641, (33 + Math.floor(index / 6) * 100 + y) / 641]),
    );
    const expected = await coloursAt(page, screen, "image/png", points);
    expect(new Set(expected.map(String)).size).toBeGreaterThan(2);
    const { button } = await share(app);
    for (const [name, type] of [["SVG", "image/svg+xml"], ["PNG", "image/png"]]) {
      const found = await coloursAt(page, (await downloadBy(button(name))).bytes, type, points);
      const unlike = found.filter((colour, index) => colour.some((part, channel) => Math.abs(part - expected[index][channel]) > 24));
      expect(unlike, `${name} of ${query}`).toEqual([]);
    }
  }
});

test("the TikZ, the tree and the CSV are of the search on show", async ({ open }) => {
  const { button, field } = await share(await open("n=4&step=31"));
  const tikz = await downloadBy(button("TikZ"));
  expect([tikz.name, String(tikz.bytes).match(/% placed/g).length]).toEqual(["4-queens-step-31.tex", 4]);
  // Eight queens placed, each at the end of an edge.
  const edges = String((await downloadBy(button("Search tree (SVG)"))).bytes).match(/class="edges".*/g).join();
  expect(edges.match(/L\d/g)).toHaveLength(8);
  await field("From step").fill("");
  const csv = await downloadBy(button("CSV"));
  expect([csv.name, String(csv.bytes).split("\n")[31]]).toEqual(["4-queens-steps-0-78.csv", "31,solution,,,,,26,8,4,1,2 4 1 3"]);
});

test("a sheet that would be too large says so and offers a range", async ({ page, open }) => {
  const { panel, button, field } = await share(await open("n=8&step=1000"));
  await field("From step").fill("900");
  await button("Sheet to print").click();
  await expect(panel.getByRole("alert")).toContainText("too large");
  const sheet = await downloadBy(button("Export steps 900 to 1,019"));
  await page.goto("about:blank");
  await page.setContent(String(sheet.bytes));
  await expect(page.getByRole("figure")).toHaveCount(120);
  await expect(page.getByRole("figure").nth(82)).toContainText("Step 982. Solution 1");
});

test("an export of steps far away can be cancelled", async ({ open }) => {
  const { panel, preview, button, field } = await share(await open("n=30"));
  await field("From step").fill("999999999999999");
  await button("CSV").click();
  await expect(panel.getByRole("progressbar", { name: "Export" })).toBeVisible();
  await panel.locator(".share-progress").getByRole("button", { name: "Cancel" }).click();
  await expect(panel.getByRole("progressbar", { name: "Export" })).toHaveCount(0);
  await preview.button("Cancel").click();
  await expect(field("From step")).toHaveValue(String((await preview.state()).step));
});

test("the preview, the link and the exports are of one range", async ({ open }) => {
  const { preview, button, field } = await share(await open("n=4"));
  await field("From step").fill("22");
  await preview.reaches({ step: 22 });
  expect((await downloadBy(button("PNG"))).name).toBe("4-queens-step-22.png");
  expect((await downloadBy(button("Search tree (SVG)"))).name).toBe("4-queens-step-22-tree.svg");

  await preview.element.evaluate((element) => element.forward());
  await expect(field("From step")).toHaveValue("23");
  await expect(field("Link")).toHaveValue(/\?n=4&step=23$/);
  await field("To step").fill("25");
  const csv = await downloadBy(button("CSV"));
  expect([csv.name, String(csv.bytes).match(/^\d+/gm)]).toEqual(["4-queens-steps-23-25.csv", ["23", "24", "25"]]);
});

test("the panel keeps its choices while it is closed, and its preview opens no second panel", async ({ page, open }) => {
  const app = await open("n=6");
  const { panel, preview, check, field } = await share(app);
  await check("Modes").check();
  await field("To step").fill("9");
  await expect(preview.element.getByText("Count", { exact: true })).toBeVisible();
  await expect(preview.button("Share")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(panel).toHaveCount(0);
  await share(app);
  await expect(field("Link")).toHaveValue(/\?n=6&to=9&show=modes,controls,narration,counters$/);
});

test("a quiz and a count keep their controls, whatever is shown", async ({ open }) => {
  await expect((await open("mode=quiz&n=6&show=board")).button("Backtrack")).toBeVisible();
  const count = await open("mode=count&n=6&show=narration");
  await count.button("Count").click();
  await expect(count.narration).toContainText("has 4 solutions");
});

for (const mode of MODES) {
  test(`the panel previews ${mode} and is accessible`, async ({ page, open }) => {
    const { preview } = await share(await open(`mode=${mode}&n=5&theme=${mode.length % 2 ? "light" : "dark"}`));
    expect(await preview.state()).toMatchObject({ mode, n: 5, error: null });
    await expectAccessible(page);
  });
}
