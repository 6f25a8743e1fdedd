// NQueens.run, and the sandbox behind it.

import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "./support/fixtures.js";
import { program } from "./support/programs.js";

const run = (page, source, options) => page.evaluate(([source, options]) => NQueens.run(source, options), [source, options]);

test("every shape is followed by the browser's Python too, which starts only once", async ({ embed, page }) => {
  await embed("");
  let workers = 0;
  page.on("worker", () => workers++);
  for (const [folder, placed, solutions] of [["all", 152, 4], ["first", 31, 1]]) {
    for (const file of readdirSync(new URL(`../data/programs/${folder}`, import.meta.url))) {
      const result = await run(page, program(`${folder}/${file.replace(".py", "")}`));
      expect.soft(result, file).toMatchObject({ n: 6, placed, solutions, fault: null });
    }
  }
  const output = "[[1, 3, 0, 2], [2, 0, 3, 1]]\n";
  expect(await run(page, program("all/growing_list"), { n: 4 })).toEqual({ n: 4, placed: 16, solutions: 2, output, fault: null });
  expect(workers).toBe(1);
});

test("whatever is wrong with a program is a fault", async ({ embed, page }) => {
  await embed("");
  const cases = [
    [program("all/growing_list").replace("abs(c - col)", "col - c"), "A queen is placed", 15, 6],
    ["x = (", "Python cannot read line 1", 1, null],
    ["import numpy", "Line 1 imports numpy", 1, null],
    ["def f(k):\n    f(k + 1)\nf(0)", "recursion", 2, null],
    ["while True:\n    print('Q' * 999)", "million characters", 2, null],
    ["x = 1\nwhile True: pass", "endless", 2, null],
    ["sum(range(10 ** 18))", "stopped answering", null, null],
  ];
  for (const [source, words, line, step] of cases) {
    expect.soft((await run(page, source)).fault, source).toEqual({ message: expect.stringContaining(words), line, step });
  }
});

test("it rejects for a bad argument or an abort, and then works again", async ({ embed, page }) => {
  await embed("");
  const outcomes = await page.evaluate(async () => {
    const refusals = [[7], ["", 6], ["", { n: 0 }], ["", { signal: 1 }], ["", { signal: AbortSignal.abort("early") }]];
    const outcomes = await Promise.all(refusals.map((args) => NQueens.run(...args).catch(String)));
    await NQueens.run("");
    const endless = NQueens.run("sum(range(10 ** 18))", { signal: AbortSignal.timeout(300) });
    const waiting = NQueens.run("print(2)");
    return [...outcomes, await endless.catch((error) => error.name), (await waiting).output];
  });
  const words = ["source must be", "options must be", "n must be", "signal must be", "early", "TimeoutError", "2\n"];
  expect(outcomes).toEqual(words.map((it) => expect.stringContaining(it)));
});

test("a program reaches neither the network nor the page", async ({ embed, page, consoleErrors }) => {
  let connections = 0;
  const server = createServer((_, response) => response.writeHead(200, { "access-control-allow-origin": "*" }).end());
  server.on("connection", () => connections++);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const host = `127.0.0.1:${server.address().port}`;
  await embed("");

  const { output } = await run(page, `
import js

def request():
    xhr = js.XMLHttpRequest.new()
    xhr.open("GET", "http://${host}/xhr", False)
    xhr.send()

attempts = {
    "fetch": lambda: js.fetch("http://${host}/fetch").catch(lambda error: None),
    "socket": lambda: js.WebSocket.new("ws://${host}/socket"),
    "events": lambda: js.EventSource.new("http://${host}/events"),
    "worker": lambda: js.Worker.new("data:text/javascript,fetch('http://${host}/worker').catch(() => {})"),
    "request": request,
    "database": lambda: js.indexedDB.open("any"),
}
for name, attempt in attempts.items():
    try:
        attempt()
    except Exception:
        print(name, "refused")
print(js.origin, [name for name in ("document", "parent", "localStorage") if hasattr(js, name)])
`);
  expect(output).toMatch(/request refused\ndatabase refused\nnull \[\]\n$/);
  // A second run lets the first one's requests take their course.
  await run(page, program("all/growing_list"));
  expect(connections).toBe(0);

  await page.evaluate((host) => fetch(`http://${host}/`).then(() => {}), host);
  expect(connections).toBeGreaterThan(0);
  server.closeAllConnections();
  server.close();
  expect(consoleErrors.splice(0).filter((error) => !error.includes("Content Security Policy"))).toEqual([]);
});
