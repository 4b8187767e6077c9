// What a set shows besides its tasks: the form that asks for a name, the bar, and the dialog that hands in.
import { button, checkbox, create, download, field } from "../dom.js";
import { percent } from "../words.js";
import { say } from "./words.js";

/** @import { Grade } from "../elements/bridge.js" */
/** @import { Language } from "../words.js" */

/**
 * @param {Language} language
 * @param {object} form
 * @param {string} form.title
 * @param {number} form.count
 * @param {(name: string, staysOnDevice: boolean) => void} form.start These two throw what is wrong.
 * @param {(handIn: string, staysOnDevice: boolean) => void} form.resume
 */
export function nameForm(language, { title, count, start, resume }) {
  const name = create("input", { type: "text", autocomplete: "off", enterkeyhint: "go" });
  const pasted = create("textarea", { rows: "3", spellcheck: "false" });
  const complaint = create("p", { class: "complaint", role: "alert" });
  let staysOnDevice = false;
  /** @param {() => void} act */
  const attempt = (act) => () => {
    try {
      act();
    } catch (error) {
      complaint.textContent = /** @type {Error} */ (error).message;
    }
  };
  const submit = attempt(() => start(name.value, staysOnDevice));
  // A sandboxed frame submits no form.
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    submit();
  });
  const goOn = button(
    say(language, "resume"),
    attempt(() => resume(pasted.value, staysOnDevice)),
  );
  return create(
    "div",
    { class: "welcome" },
    create("p", { class: "title" }, title),
    create("p", { class: "note" }, say(language, "count", count)),
    field(say(language, "name"), name),
    create("p", { class: "note" }, say(language, "aboutName")),
    checkbox(say(language, "keep"), false, (isOn) => (staysOnDevice = isOn)),
    button(say(language, "start"), submit, "primary"),
    complaint,
    create("details", {}, create("summary", {}, say(language, "goOn")), field(say(language, "pasted"), pasted), goOn),
  );
}

/**
 * Brings one task's button up to date. It is kept, so that it keeps the focus.
 * @param {Language} language
 * @param {HTMLElement} step
 * @param {{number: number, isCurrent: boolean, score: number | undefined}} task
 */
export function showStep(language, step, { number, isCurrent, score }) {
  const label =
    score === undefined ? say(language, "task", number) : say(language, "taskScored", number, percent(score));
  step.className = `task-button ${score === undefined ? "" : score === 1 ? "perfect" : "tried"}`;
  step.title = label;
  step.setAttribute("aria-label", label);
  step.setAttribute("aria-current", isCurrent ? "step" : "false");
}

/**
 * Text with a button that copies it.
 * @param {Language} language
 * @param {string} text
 * @param {HTMLElement[]} others They stand beside the button.
 */
export function copyable(language, text, ...others) {
  const area = create("textarea", { rows: "3", readonly: "", "aria-label": say(language, "text") }, text);
  const outcome = create("span", { class: "note", "aria-live": "polite" });
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      outcome.textContent = say(language, "copied");
    } catch {
      area.select();
      outcome.textContent = say(language, "selected");
    }
  }
  return [area, create("div", { class: "row" }, button(say(language, "copy"), copy, "primary"), ...others, outcome)];
}

/**
 * Opens a dialog in `parent`, which leaves it when it closes.
 * @param {Language} language
 * @param {HTMLElement} parent
 * @param {{heading: string, style: string}} look
 * @param {Node[]} contents
 */
export function openDialog(language, parent, { heading, style }, ...contents) {
  const close = button("×", () => dialog.close(), "bare");
  close.setAttribute("aria-label", say(language, "close"));
  const head = create("div", { class: "panel-head" }, create("p", { class: "heading" }, heading), close);
  const dialog = create("dialog", { class: `share ${style}`, "aria-label": heading }, head, ...contents);
  dialog.onclose = () => dialog.remove();
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {Language} language
 * @param {object} work
 * @param {string} work.name
 * @param {{title: string, grade: Grade}[]} work.tasks
 * @param {number} work.score
 * @param {string} work.line
 * @param {boolean} work.isRecorded
 * @returns {HTMLElement[]}
 */
export function summary(language, { name, tasks, score, line, isRecorded }) {
  /** @type {(label: string, value: string) => HTMLElement} */
  const row = (label, value) => create("li", {}, create("span", {}, label), create("b", {}, value));
  const rows = tasks.map(({ title, grade }, index) => {
    const isBegun = grade.isFinished || grade.score;
    return row(`${index + 1}. ${title}`, isBegun ? `${percent(grade.score ?? 0)}%` : say(language, "unfinished"));
  });
  const save = () => download(`algoplay-${name}.txt`, new Blob([`${line}\n`], { type: "text/plain" }));
  return [
    create("ol", { class: "scores" }, ...rows, row(say(language, "total"), `${percent(score)}%`)),
    create("p", {}, say(language, isRecorded ? "isRecorded" : "aboutHandIn")),
    ...copyable(language, line, button(say(language, "download"), save)),
  ];
}
