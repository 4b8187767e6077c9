// One element, as a user reaches it.
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";

const ELEMENTS = "algo-hanoi, algo-flags, algo-knight, algo-pascal, algo-fibonacci";

export class Puzzle {
  static async in(scope, selector = ELEMENTS) {
    const puzzle = new Puzzle(scope.locator(selector).first());
    // A set's task may not be shown, and then has no roles.
    await puzzle.element.locator("[role=status]").first().waitFor({ state: "attached" });
    await puzzle.element.evaluate((element) => element.ready);
    return puzzle;
  }

  constructor(element) {
    this.element = element;
    this.page = element.page();
    this.status = element.getByRole("status").first();
    this.alert = element.getByRole("alert");
    this.board = element.getByRole("application").first();
    this.panel = element.locator(".panel");
    this.readout = element.locator(".readout");
  }

  button = (name) => this.element.getByRole("button", { name: new RegExp(`^${name}`) }).first();
  field = (name) => this.element.getByRole("textbox", { name, exact: true });
  peg = (letter) => this.element.locator(`[data-peg=${letter}]`);
  disc = (size) => this.element.locator(`[data-disc="${size}"]`);
  flag = (place) => this.element.locator(`[data-flag="${place}"]`);
  square = (name) => this.element.locator(`[data-square=${name}]`);
  methods = () => this.element.getByRole("group", { name: "Method", exact: true }).getByRole("button");
  progress = () => this.element.evaluate((element) => element.progress);
  state = () => this.element.evaluate((element) => element.state);
  expectProgress = (wanted) => expect.poll(this.progress).toMatchObject(wanted);
  expectState = (wanted) => expect.poll(this.state).toMatchObject(wanted);

  /** Opens each panel in turn, by way of Learn on a phone, and gives the name of its button. */
  async *eachPanel() {
    const openers = this.element.locator("[aria-expanded]:not([aria-disabled=true])");
    const seen = new Set();
    for (;;) {
      const name = (await openers.allTextContents()).find((name) => !seen.has(name));
      if (!name) return;
      seen.add(name);
      const opener = openers.getByText(name, { exact: true });
      if ((await opener.locator("..").getAttribute("aria-expanded")) === "false") await opener.click();
      yield name;
      const end = this.element.locator(".games > .primary");
      if (await end.count()) await end.click();
    }
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async type(name, text) {
    await this.field(name).fill(text);
    await this.field(name).press("Enter");
  }

  async keys(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** Hanoi moves such as `AB AC`, by clicks. */
  async play(moves) {
    for (const letter of moves.replaceAll(" ", "")) await this.page.mouse.click(...(await centre(this.peg(letter))));
  }

  async drag(from, to) {
    await this.page.mouse.move(...(await centre(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await centre(to)), { steps: 4 });
    await this.page.mouse.up();
  }

  async touchDrag(from, to) {
    await swipe(this.page, [await centre(from)], [await centre(to)]);
  }

  async tap(...targets) {
    for (const target of targets) await this.page.touchscreen.tap(...(await centre(target)));
  }

  /** The text of the Share dialog after these choices. */
  async share(...choices) {
    await this.press("Share", ...choices);
    const text = await this.field("Text to copy").inputValue();
    await this.keys("Escape");
    return text;
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFile(await download.path());
  }
}

export async function centre(target) {
  if (Array.isArray(target)) return target;
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Real touches, one for each point, which Playwright itself cannot move. */
export async function swipe(page, from, to) {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 8; step++) {
    const along = (finger, axis) => from[finger][axis] + ((to[finger][axis] - from[finger][axis]) * step) / 8;
    const touchPoints = from.map((_, id) => ({ id, x: along(id, 0), y: along(id, 1) }));
    await session.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
