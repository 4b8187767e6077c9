// The largest files that each button saves.
import { timeRow } from "../measure.js";
import { longestTask, open } from "./stage.js";

/** @type {{name: string, link: string, panel?: string, buttons: string[]}[]} */
const EXPORTS = [
  { name: "131,071 Hanoi moves", link: "hanoi?discs=17", panel: "Review", buttons: ["Text", "CSV", "Picture"] },
  { name: "a 440×440 tour", link: "knight?size=440&start=a1", panel: "Review", buttons: ["Text", "CSV", "Picture"] },
  { name: "Pascal's 5,000 rows", link: "pascal?rows=5000&mod=6", buttons: ["Save as a picture"] },
  { name: "F(10⁷)", link: "fibonacci?n=10000000", buttons: ["Download"] },
];

const PACKAGES = { File: "the single file", SCORM: "a SCORM package" };

/**
 * @param {import("./stage.js").Stage} stage
 * @returns {Promise<import("../measure.js").Row[]>}
 */
export default async function (stage) {
  const { page } = stage;
  /** @param {string} name */
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  /** @param {string} button */
  const save = (button) => longestTask(page, () => Promise.all([page.waitForEvent("download"), press(button)]));
  const rows = [];
  for (const { name, link, panel, buttons } of EXPORTS) {
    await open(stage, link);
    if (panel) await press(panel);
    const tasks = [];
    for (const button of buttons) tasks.push(await save(button));
    rows.push(timeRow(`Longest task in saving ${name}`, 50, Math.max(...tasks)));
  }
  for (const [form, name] of Object.entries(PACKAGES)) {
    await open(stage, "hanoi");
    await press("Share");
    await press(form);
    rows.push(timeRow(`Longest task in saving ${name}`, 50, await save("Download")));
  }
  return rows;
}
