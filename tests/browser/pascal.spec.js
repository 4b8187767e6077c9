import { expect, test } from "./support/fixtures.js";
import { centre, PHONE, Puzzle, swipe } from "./support/puzzle.js";

function binomial(n, k) {
  let value = 1n;
  for (let index = 0n; index < k; index++) value = (value * (n - index)) / (index + 1n);
  return value;
}

/** The colours at places given in cells from the apex, or else from the middle of a canvas that shows `rows` rows. */
function colours(pascal, rows, places, fromApex = true) {
  return pascal.element.locator("canvas").evaluate(
    (canvas, [rows, places, fromApex]) => {
      const scale = (canvas.height - 22 * devicePixelRatio) / rows;
      const top = fromApex ? scale / 2 : canvas.height / 2;
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return places.map(([x, y]) => {
        const pixel = Math.floor(top + y * scale) * canvas.width + Math.floor(canvas.width / 2 + x * scale);
        return `#${[...data.slice(4 * pixel, 4 * pixel + 3)].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
      });
    },
    [rows, places, fromApex],
  );
}

const legend = (pascal) =>
  pascal.element.locator(".legend g:first-child").evaluateAll((all) => all.map((g) => g.getAttribute("fill")));

for (const [deviceScaleFactor, row, modulus] of [
  [1, null, 6],
  [1.5, 1_000_000_000_000n, 12],
  [2, 999_999_999_999_000n, 7],
]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test(`pixels show the residues modulo ${modulus} near row ${row ?? 0}`, async ({ open }) => {
      const pascal = await open(`pascal?rows=60&mod=${modulus}${row ? `&row=${row}&col=20` : ""}`);
      const [places, residues] = [[], []];
      for (let down = 4; down < 26; down++) {
        // Far down, the rows' long numbers cover the first columns.
        for (let col = row ? 8 : 0; col <= (row ? 45 : down); col++) {
          places.push(row ? [col - 20 - down / 2, down] : [col - down / 2, down]);
          residues.push(Number(binomial((row ?? 0n) + BigInt(down), BigInt(col)) % BigInt(modulus)));
        }
      }
      expect(new Set(residues).size).toBeGreaterThan(4);
      const shown = await colours(pascal, 60, places, row === null);
      // The legend of a large modulus is only a sample, so there each residue must have a colour of its own.
      const own = (residue) => shown[residues.indexOf(residue)];
      const swatches =
        modulus <= 8 ? await legend(pascal) : Array.from({ length: modulus }, (_, residue) => own(residue));
      expect(shown).toEqual(residues.map((residue) => swatches[residue]));
      expect(new Set(shown).size).toBe(new Set(residues).size);
      const ratio = await pascal.element.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth);
      expect(ratio).toBeCloseTo(deviceScaleFactor, 2);
    });
  });
}

test("5,000 rows are painted to the bottom", async ({ open }) => {
  const pascal = await open("pascal?rows=5000&mod=6");
  await expect.poll(async () => (await colours(pascal, 5000, [[0, 4990]]))[0]).not.toMatch(/#000000|#ffffff/);
});

test("a cell is chosen by pointer and by keys, with its parents and its exact value", async ({ open, page }) => {
  const pascal = await open("pascal");
  await page.mouse.click(...(await centre(pascal.board)));
  await expect(pascal.status).toHaveText("Row 6, column 3. From the two above: 10 + 10 = 20.");
  await pascal.keys("ArrowDown ArrowDown ArrowLeft");
  await pascal.expectState({ row: "8", col: "3" });
  await pascal.press("Arrange");
  await pascal.type("Row", "300");
  await pascal.type("Column", "150");
  const digits = String(binomial(300n, 150n));
  await expect(pascal.readout).toContainText(`C(300, 150) = ${digits.slice(0, 12)}…${digits.slice(-12)}`);
  await expect(pascal.readout).toContainText("89 digits");
  await pascal.type("Column", "5");
  await expect(pascal.readout).toContainText("Does not fit in int");
});

test("a long value is abridged and saved whole; past the limit it has a size and a residue", async ({ open }) => {
  let pascal = await open("pascal?row=20000&col=9000");
  expect(String(await pascal.download("Download"))).toBe(String(binomial(20000n, 9000n)));
  pascal = await open("pascal?row=10^15&col=10^14");
  await expect(pascal.readout).toContainText("It has about 141,181,741,504,6");
  await expect(pascal.status).toContainText("Modulo 1000 it is");
});

test("a pattern shows its live sum", async ({ open }) => {
  const pascal = await open("pascal?row=5&col=2&pattern=hockey-stick");
  await expect(pascal.readout).toContainText("1 + 2 + 3 + 4 = 10");
  await pascal.board.press("ArrowRight");
  await expect(pascal.readout).toContainText("1 + 3 + 6 = 10");
});

test("playback builds it cell by cell, and the view is saved as a PNG", async ({ open }) => {
  const pascal = await open("pascal");
  await pascal.press("Build it", "Pause");
  await pascal.type("Step", "13");
  await expect(pascal.status).toHaveText("Row 4, column 2. From the two above: 3 + 3 = 6.");
  const [built, unbuilt] = await colours(pascal, 13, [
    [-1.3, 3.7],
    [1.3, 3.7],
  ]);
  expect([built === "#ffffff", unbuilt]).toEqual([false, "#ffffff"]);
  expect((await pascal.download("Save as a picture")).subarray(1, 4).toString()).toBe("PNG");
});

test("the wheel scrolls the page until the canvas has the focus; drag and keys pan and zoom", async ({
  host,
  page,
}) => {
  await host('<algo-pascal></algo-pascal><p style="height: 900px">');
  const pascal = await Puzzle.in(page);
  await pascal.board.hover();
  await page.mouse.wheel(0, 40);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(40);
  const [x, y] = await centre(pascal.board);
  await pascal.drag([x, y], [x, y - 100]);
  await expect(pascal.element.locator(".stat")).toHaveText("Rows 3 – 15");
  await page.mouse.wheel(0, 400);
  await pascal.expectState({ rows: "21" });
  await pascal.keys("0 -");
  await pascal.expectState({ rows: "21" });
  expect(await page.evaluate(() => scrollY)).toBe(40);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap chooses and a pinch zooms", async ({ open, page }) => {
    const pascal = await open("pascal");
    await pascal.tap(pascal.board);
    await pascal.expectState({ row: "8", col: "4" });
    await swipe(
      page,
      [
        [80, 300],
        [280, 300],
      ],
      [
        [130, 300],
        [230, 300],
      ],
    );
    await pascal.expectState({ rows: "26" });
  });
});
