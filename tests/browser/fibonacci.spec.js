import { expect, test } from "./support/fixtures.js";

function fibonacci(n) {
  let [current, next] = [0n, 1n];
  for (let index = 0; index < n; index++) [current, next] = [next, current + next];
  return current;
}

test("each method is stepped through to the same value", async ({ open }) => {
  const page = await open("fibonacci?n=10&method=recursive");
  for (const [method, work] of [
    ["Recursive", 177],
    ["Memo", 19],
    ["Iterative", 10],
    ["Doubling", 4],
  ]) {
    await page.press(method, "Step forward", "Last step");
    await expect(page.element.locator(".stat")).toContainText(`${work} / ${work}`);
    await expect(page.status).toContainText("Done.");
    await expect(page.element.locator(".board .current")).toContainText("55");
  }
});

test("the recursive run for n = 90 is scrubbed, with its stack and its line of code", async ({ open }) => {
  const page = await open("fibonacci?n=90");
  await page.press("Code");
  await page.element.getByLabel("Step by").selectOption("By call");
  await page.type("Step", "90");
  await expect(page.status).toHaveText("F(1) is called.");
  await expect.soft(page.element.locator("[part=frame]")).toHaveCount(90);
  await page.type("Step", String(2n * (2n * fibonacci(90) - 1n) + 1n));
  await expect(page.status).toHaveText(`F(89) returns ${fibonacci(88)} + ${fibonacci(87)} = ${fibonacci(89)}.`);
  await expect(page.panel.locator("[part=code] [aria-current]")).toHaveText("return fib(n - 1) + fib(n - 2)");
});

test("a long value is abridged, and whole by copy and by download", async ({ open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const [page, digits] = [await open("fibonacci?n=30000"), String(fibonacci(30000))];
  await expect(page.readout).toContainText(`F(30000) = ${digits.slice(0, 12)}…${digits.slice(-12)}`);
  expect(String(await page.download("Download"))).toBe(digits);
  await page.press("Copy");
  await expect.poll(() => page.page.evaluate(() => navigator.clipboard.readText())).toBe(digits);
});

test("F(10^7) can be cancelled and computed after all; more is refused", async ({ open }) => {
  const page = await open("fibonacci");
  await page.type("n", "10^7");
  await page.button("Cancel").dispatchEvent("click");
  await page.press("Compute it");
  await expect(page.readout).toContainText("2,089,877 digits", { timeout: 90_000 });
  await expect(page.readout).toContainText(/= 1129834378.*6380546875/);
  await page.type("n", "10000001");
  await expect(page.alert).toContainText("from 0 to 10,000,000");
});

test("the panels show the work and the overflows, and link to Pascal's diagonal", async ({ open, page }) => {
  const explorer = await open("fibonacci?n=7");
  await explorer.press("Why");
  await expect(explorer.panel.locator(".chosen > *")).toHaveText(["7", "41", "13", "7", "3"]);
  await expect(explorer.panel).toContainText(/F\(47\).*F\(79\).*F\(93\)/);
  await explorer.panel.getByRole("link").click();
  await expect(page.locator("algo-pascal .readout")).toContainText("1 + 5 + 6 + 1 = 13 = F(7)");
});
