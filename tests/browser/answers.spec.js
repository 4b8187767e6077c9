// An answer is whole and in view, at every size and beside any panel.
import { expect, test } from "./support/fixtures.js";

const WINDOWS = [
  ["index.html", 320, 640],
  ["index.html", 390, 720],
  ["index.html", 740, 340],
  ["index.html", 1024, 768],
  ["embed.html", 760, 560],
];

/** Nothing of it is scrolled away, outside the window, or under something else. */
async function expectWhole(part) {
  await expect(part).toBeVisible();
  const faults = await part.evaluate((node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    const isOnTop = (y) => node.contains(node.getRootNode().elementFromPoint((left + right) / 2, y));
    return {
      isScrolled: node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 2,
      isCovered: !isOnTop(top + 2) || !isOnTop(bottom - 2),
      isOutside: left < 0 || right > innerWidth,
    };
  });
  expect(faults, String(part)).toEqual({ isScrolled: false, isCovered: false, isOutside: false });
}

for (const [file, width, height] of WINDOWS) {
  test(`in ${file} at ${width}×${height}`, async ({ open, page, site }) => {
    await page.setViewportSize({ width, height });
    const at = (link) => open(`${site.base}${file}#${link}`);

    const fibonacci = await at("fibonacci?n=1000000");
    for (const part of [fibonacci.button("Copy"), fibonacci.button("Download"), fibonacci.field("n")])
      await expectWhole(part);
    for (const link of ["row=100&col=50", "row=6&col=3&panel=why"])
      await expectWhole((await at(`pascal?${link}`)).readout.locator(".equation"));
    const far = await at("pascal?row=10^12&col=500000&mod=7");
    await expect(far.status).toContainText("Modulo 7 it is 0");
    await expectWhole(far.status);

    const hanoi = await at("hanoi?discs=53&method=recursive&step=1234567890123456");
    for (const part of [hanoi.field("Step"), hanoi.element.locator(".stats")]) await expectWhole(part);
    expect((await hanoi.element.getByRole("slider").boundingBox()).width).toBeGreaterThanOrEqual(100);
    await hanoi.press("Last step");
    for (const part of [hanoi.status, hanoi.button("Try it yourself")]) await expectWhole(part);

    const labels = await page
      .locator("nav span:visible")
      .evaluateAll((all) => all.map((label) => label.getBoundingClientRect()));
    for (const [index, { left }] of [...labels.entries()].slice(1))
      expect(left - labels[index - 1].right).toBeGreaterThanOrEqual(7.9);
  });
}

test("the Step field follows the game while it has the focus", async ({ open }) => {
  const hanoi = await open("hanoi?method=recursive");
  await hanoi.type("Step", "7");
  await hanoi.keys("PageDown PageDown");
  await expect(hanoi.field("Step")).toHaveValue("9");
});

test("a saved picture keeps its translucent fills", async ({ open, page }) => {
  const fibonacci = await open("fibonacci?n=1&theme=dark");
  const picture = await fibonacci.download("Save as a picture");
  const brightShare = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.width, image.height);
      const reds = data.filter((_, index) => index % 4 === 0);
      const drawn = reds.filter((red) => red !== reds[0]);
      return drawn.filter((red) => red > 150).length / drawn.length;
    },
    [...picture],
  );
  // The one waiting box is faint, and only its label is bright.
  expect(brightShare).toBeLessThan(0.3);
});
