// Everything in tests/released still works.
import { ANSWERED, REFUSED, REVIEWED } from "../released/calls.js";
import ELEMENTS from "../released/elements.js";
import LINKS from "../released/links.js";
import { OTHER_KINDS_SAVED, SAVED_BY_BOTH, SAVED_BY_SCORM, SETS_SAVED } from "../released/states.js";
import { expect, test } from "./support/fixtures.js";
import { Puzzle } from "./support/puzzle.js";

test("links", async ({ open, site }) => {
  for (const [link, expected] of LINKS) {
    await test.step(link, async () => {
      const puzzle = await open(site.base + link);
      if (typeof expected === "string") await expect(puzzle.element).toContainText(expected);
      else await puzzle.expectProgress(expected);
      await expect(puzzle.alert).toHaveCount(0);
    });
  }
});

test("elements", async ({ host, page }) => {
  for (const [markup, progress, part] of ELEMENTS) {
    await test.step(markup, async () => {
      await host(markup);
      const puzzle = await Puzzle.in(page);
      await expect(puzzle.element.locator(part)).toHaveCount(1);
      await expect(puzzle.alert).toHaveCount(0);
      if (progress) await puzzle.expectProgress(progress);
      else expect(await puzzle.progress()).toBeNull();
    });
  }
});

/** Each gives a course site's page that holds `saved` for the exercise. */
const COURSE_SITES = {
  SPLICE: (base, link, saved) => `<iframe src="${base}embed.html#${link}&mode=exercise"></iframe>
    <script>
      addEventListener("message", ({ source, data: { subject, message_id } }) => {
        const state = ${JSON.stringify({ [link.split("?")[0]]: saved })};
        if (subject === "SPLICE.getState") source.postMessage({ subject: subject + ".response", message_id, state }, "*");
      });
    </script>`,
  SCORM(base, link, saved) {
    const [name, query] = link.split("?");
    return scormPage(base, `<algo-${name} mode="exercise" ${query.replaceAll("&", " ")}></algo-${name}>`, saved);
  },
};

function scormPage(base, markup, saved) {
  const data = typeof saved === "string" ? saved : JSON.stringify(saved);
  return `<html data-algoplay="scorm">
    <script src="/lms/scorm12.js"></script>
    <script>API = new Scorm12API({ logLevel: 5 }); API.cmi.suspend_data = ${JSON.stringify(data)}</script>
    <main>${markup}</main>
    <script src="${base}algoplay.js"></script>`;
}

test("SCORM states of sets, and of the other kinds of exercise", async ({ page, site }) => {
  site.folders["/lms/"] = ["node_modules/scorm-again/dist"];
  site.folders["/python/"] = ["dist/python"];
  for (const [tasks, saved, score] of SETS_SAVED) {
    await page.goto(site.put("/course.html", scormPage(site.base, `<algo-set>${tasks}</algo-set>`, saved)));
    await expect.poll(() => page.locator("algo-set").evaluate((set) => set.score)).toBe(score);
  }
  for (const [markup, saved, counts] of OTHER_KINDS_SAVED) {
    await page.goto(site.put("/course.html", scormPage(site.base, markup, saved)));
    await expect(page.locator(".stats")).toHaveText(counts);
  }
});

for (const [kind, coursePage] of Object.entries(COURSE_SITES)) {
  test(`${kind} states`, async ({ page, site }) => {
    site.folders["/lms/"] = ["node_modules/scorm-again/dist"];
    for (const [link, saved, position, counts] of [...SAVED_BY_BOTH, ...(kind === "SCORM" ? SAVED_BY_SCORM : [])]) {
      await test.step(JSON.stringify(saved), async () => {
        await page.goto(site.put("/course.html", coursePage(site.base, link, saved)));
        const puzzle = await Puzzle.in(kind === "SPLICE" ? page.frameLocator("iframe") : page);
        await puzzle.expectProgress({ position });
        await expect(puzzle.element.locator(".stats")).toHaveText(counts);
      });
    }
  });
}

test("calls of the solver module, which keeps working after each refusal", async () => {
  const api = await import("../../dist/solvers.js");
  await api.default();
  for (const [call, code, part] of REFUSED) {
    expect(() => call(api), String(call)).toThrow(
      expect.objectContaining({ code, message: expect.stringContaining(part) }),
    );
  }
  for (const [call, result] of ANSWERED) expect(call(api), String(call)).toEqual(result);
  for (const [options, result] of REVIEWED) expect(api.review(options), options.moves).toMatchObject(result);
});
