// The tools that course notes are written in, each with the example that a teacher copies.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { expect, needs, test } from "./support/fixtures.js";
import { startServer } from "./support/programs.js";
import { Puzzle } from "./support/puzzle.js";

async function playByKeys(hanoi) {
  await hanoi.drag(hanoi.disc(1), hanoi.peg("B"));
  await hanoi.keys("ArrowLeft Space ArrowRight ArrowRight Space");
  await hanoi.expectProgress({ position: "BC", moves: "2" });
}

test("Sphinx", async ({ page, site }, info) => {
  needs("sphinx-build");
  cpSync("examples/sphinx", info.outputPath(), { recursive: true });
  cpSync("dist/algoplay.js", info.outputPath("_static/algoplay.js"));
  execFileSync("sphinx-build", ["--fail-on-warning", ".", "book"], { cwd: info.outputPath(), stdio: "pipe" });
  site.folders["/book/"] = [info.outputPath("book")];
  await page.goto(`${site.origin}/book/`);
  await playByKeys(await Puzzle.in(page));
});

test("mdBook, which turns its pages with the arrow keys", async ({ page, site }, info) => {
  needs("mdbook");
  cpSync("examples/mdbook", info.outputPath(), { recursive: true });
  cpSync("dist/algoplay.js", info.outputPath("algoplay.js"));
  execFileSync("mdbook", ["build"], { cwd: info.outputPath(), stdio: "pipe" });
  site.folders["/book/"] = [info.outputPath("book")];
  await page.goto(`${site.origin}/book/recursion.html`);
  await playByKeys(await Puzzle.in(page));
  await expect(page).toHaveURL(/recursion/);
});

test("JupyterLab shows the single file in a cell", async ({ open, page, tolerated }, info) => {
  needs("jupyter-lab");
  test.slow();
  tolerated.push(/static\/lab|WebSocket|Failed to load resource/);
  const teacher = await open("hanoi?discs=2");
  await teacher.press("Share", "File");
  writeFileSync(info.outputPath("hanoi.html"), await teacher.download("Download"));
  const source = readFileSync("examples/jupyter/puzzle.py", "utf8");
  const notebook = {
    cells: [{ cell_type: "code", id: "puzzle", source, metadata: {}, outputs: [], execution_count: null }],
    metadata: { kernelspec: { name: "python3", display_name: "Python 3" } },
    nbformat: 4,
    nbformat_minor: 5,
  };
  writeFileSync(info.outputPath("week.ipynb"), JSON.stringify(notebook));
  const flags = "--no-browser --allow-root --ip=127.0.0.1 --port=0 --IdentityProvider.token=test";
  const offline = "--LabApp.news_url=None --LabApp.extension_manager=readonly";
  const noUpdates = "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate";
  const lab = await startServer("jupyter-lab", `${flags} ${offline} ${noUpdates}`.split(" "), {
    cwd: info.outputPath(),
    env: { ...process.env, HOME: info.outputPath("home") },
  });
  try {
    // It prints its address before it listens there.
    await expect(() => page.request.get(`${lab.address}api`)).toPass();
    await page.goto(`${lab.address}lab/tree/week.ipynb?token=test`);
    await expect(page.getByText("| Idle")).toBeVisible({ timeout: 90_000 });
    await page.locator(".jp-Cell .cm-content").click();
    await page.keyboard.press("Control+Enter");
    await page.locator(".jp-OutputArea iframe").scrollIntoViewIfNeeded();
    await playByKeys(await Puzzle.in(page.frameLocator(".jp-OutputArea iframe")));
  } finally {
    await page.goto("about:blank");
    lab.stop();
  }
});
