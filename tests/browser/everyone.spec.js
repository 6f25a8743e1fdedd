// Accessibility and layout, in every mode.

import { MODES, expect, expectAccessible, test } from "./support/fixtures.js";

const PANELS = "show=modes,controls,narration,counters,code,stack,tree";
const SCREENS = [
  ...MODES.map((mode) => `mode=${mode}`),
  `step=1500&queens=b4&blocked=a1&${PANELS}`,
  `n=5&algo=marks&step=14&${PANELS}`,
  `algo=min-conflicts&step=10&${PANELS}`,
  "n=4&step=31&tree=pruned,order,boards",
  "algo=arc&step=9&show=modes,controls,narration,domains",
  "algo=hill&step=2",
  "step=24&present",
  "mode=learn&step=3",
  "n=abc&show=board",
  "mode=play&position=a1,b2&attacks",
  "mode=solutions&families",
  "mode=check&position=a1,b2",
];

// Contrast depends on the theme, and the rest on the width, so two of the four pairings cover both.
for (const [theme, width, height] of [["light", 1280, 720], ["dark", 360, 640]]) {
  test(`axe finds nothing in any mode, ${theme}, ${width} wide`, async ({ open, page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    for (const query of SCREENS) {
      await test.step(query, async () => {
        await open(`${query}&theme=${theme}`);
        await expectAccessible(page);
      });
    }
    const queens = await open(`theme=${theme}`);
    for (const name of ["Settings", "Share"]) {
      await queens.button(name).click();
      await expectAccessible(page);
      await queens.button("Close").click();
    }
  });
}

// 640 × 360 is 1280 × 720 at 200% zoom, and 320 wide is the narrowest that WCAG asks for.
for (const [width, height] of [[360, 640], [1280, 720], [1920, 1080], [400, 300], [640, 360], [320, 568]]) {
  test(`at ${width} × ${height} the board and its controls are in view, and nothing scrolls sideways`, async ({ open, page }) => {
    await page.setViewportSize({ width, height });
    for (const query of MODES.flatMap((mode) => [4, 20, 64].map((n) => `mode=${mode}&n=${n}`))) {
      const { element } = await open(query);
      const faults = await element.evaluate(({ shadowRoot }) => {
        const outside = [...shadowRoot.querySelectorAll(".board-sheet, .lane, .main .controls :is(button, select, input)")].filter((part) => {
          const { left, right, top, bottom, width } = part.getBoundingClientRect();
          return width > 0 && (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5);
        });
        const sideways = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
        return [...sideways, ...outside.map((part) => part.getAttribute("aria-label") ?? (part.textContent || part.className))];
      });
      expect.soft(faults, query).toEqual([]);
    }
  });
}

for (const [width, height] of [[360, 640], [1280, 720], [400, 300]]) {
  test(`at ${width} × ${height} nothing jumps as the sentences and numbers change`, async ({ open, page }) => {
    await page.setViewportSize({ width, height });
    const searches = ["rows", "marks", "permutations", "forward", "mrv", "min-conflicts", "brute", "lcv", "arc", "hill", "anneal"].map((algo) => `algo=${algo}`);
    for (const query of [...searches, "n=1", "n=3", "n=3&algo=min-conflicts", "mode=compare"]) {
      const { element } = await open(query);
      const layouts = await element.evaluate(async (board) => {
        const seen = new Set();
        for (const step of [...Array(60).keys(), 982, Infinity]) {
          await board.seek(step);
          const parts = board.shadowRoot.querySelectorAll(".figure, .transport .buttons, .speed, .counters");
          seen.add(JSON.stringify([...parts].map((part) => part.getBoundingClientRect()).map(({ x, y, height }) => [x, y, height].map(Math.round))));
        }
        return [...seen];
      });
      expect.soft(layouts, query).toHaveLength(1);
    }
  });
}

test("narration is announced step by step when stepping, and only in summary at speed", async ({ open, page }) => {
  const queens = await open("n=20&speed=1000");
  await queens.button("Step forward").click();
  await expect(queens.narration).toHaveAttribute("aria-live", "polite");
  await queens.button("Play").click();
  await expect(queens.narration).toHaveAttribute("aria-live", "off");
  await expect(page.locator("[aria-live=polite]")).toHaveText(/^Step [\d,]+: 0 solutions so far\.$/);
  await queens.button("Pause").click();
  await expect(queens.narration).toHaveAttribute("aria-live", "polite");
});

test("everything that Tab reaches shows its focus", async ({ open, page }) => {
  for (const query of SCREENS.slice(0, MODES.length + 1)) {
    const { element } = await open(query);
    for (let press = 0; press < 45; press++) {
      await page.keyboard.press("Tab");
      const unmarked = await element.evaluate(({ shadowRoot: { activeElement: focused } }) => {
        // The lesson's board is an element of its own.
        focused = focused?.shadowRoot?.activeElement ?? focused;
        if (!focused) return null;
        const drawn = getComputedStyle(focused.querySelector(":scope > circle") ?? focused);
        const around = getComputedStyle(focused.closest(".cm-editor") ?? focused.parentElement);
        const marked = drawn.outlineStyle !== "none" || around.outlineStyle !== "none" || (focused instanceof SVGElement && drawn.stroke !== "none");
        return marked ? null : focused.outerHTML.slice(0, 120);
      });
      expect(unmarked, query).toBeNull();
    }
  }
});

test("with reduced motion nothing moves", async ({ open, page }) => {
  const moving = async () => {
    const { element } = await open("step=2");
    return element.evaluate(async (board) => {
      await board.seek(3);
      return board.shadowRoot.getAnimations().length;
    });
  };
  expect(await moving()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await moving()).toBe(0);
});

test("in forced colours the queens take the system's text colour", async ({ open, page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  const queens = await open("step=40&theme=light");
  const text = await queens.narration.evaluate((sentence) => getComputedStyle(sentence).color);
  await expect(page.locator(".queen .placed").first()).toHaveCSS("fill", text);
  await expect(page.locator(".picture .light")).not.toHaveCSS("fill", text);
});
