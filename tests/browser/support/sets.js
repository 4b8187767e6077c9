// A set as a learner works it, by real input.
import { expect } from "@playwright/test";
import { Puzzle } from "./puzzle.js";

export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
export const member = (page, name) =>
  page.locator("algo-set").evaluate((set, name) => set.ready.then(() => set[name]), name);

export async function signIn(page, name) {
  await page.getByRole("textbox", { name: "Your name or number" }).fill(name);
  await press(page, "Start");
}

/** The task that is shown. */
export async function shownTask(scope) {
  const element = scope.locator("algo-set > :not(div):visible");
  await element.getByRole("status").first().waitFor();
  return new Puzzle(element);
}

/** A right way through a task, which a scratch element in free play works out. */
export async function solutionOf(task) {
  const { mode, title: _title, activity: _activity, lang: _lang, ...options } = await task.state();
  return task.element.evaluate(
    async (element, [options, isFollowed]) => {
      const scratch = document.body.appendChild(document.createElement(element.localName));
      scratch.state = { ...options, controls: "basic", lang: "en" };
      await scratch.ready;
      const forward = () => scratch.shadowRoot.querySelector("[aria-label='Step forward']:not([aria-disabled])");
      const squares = [];
      while (forward()) {
        forward().click();
        await new Promise((resolve) => setTimeout(resolve));
        squares.push(scratch.progress.position);
      }
      const { moves, start } = scratch.state;
      scratch.remove();
      if (element.localName !== "algo-knight") return moves.split(",");
      return isFollowed ? squares : [...(options.start ? [] : [start]), ...moves.split(",")];
    },
    [options, mode === "follow"],
  );
}

export async function play(task, moves) {
  const puzzle = await task.element.evaluate((element) => element.localName);
  if (puzzle === "algo-hanoi") return task.play(moves.join(""));
  for (const spot of moves.flatMap((move) => move.split("-"))) {
    const { x, y, width, height } = await (puzzle === "algo-flags" ? task.flag(spot) : task.square(spot)).boundingBox();
    await task.page.mouse.click(x + width / 2, y + height / 2);
  }
}

const binomial = (n, k) => (k === 0 ? 1 : (binomial(n - 1, k - 1) * n) / k);
const fibonacci = (n) => (n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2));

/** Answers each question as it is worded. */
export async function fillIn(task) {
  const { mod = Infinity, method } = await task.state();
  const label = task.element.locator(".asking label");
  while (await label.count()) {
    const question = await label.textContent();
    const [n, k] = question.match(/\d+/g).map(Number);
    const calls = method === "memo" ? 2 * n - 1 : 2 * fibonacci(n + 1) - 1;
    const answer = k !== undefined ? binomial(n, k) % mod : /Calls|次数/.test(question) ? calls : fibonacci(n);
    await task.type(question, String(answer));
    await expect(task.status).toContainText(/Right\.|对了/);
  }
}

export async function complete(task) {
  if (await task.element.locator(".asking").count()) await fillIn(task);
  else await play(task, await solutionOf(task));
}
