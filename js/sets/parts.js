// What a set shows besides its tasks: the form that asks for a name, the bar, and the dialog that hands in.
import { button, create, field, readText } from "../dom.js";
import { percent } from "../words.js";
import { say } from "./words.js";

/** @import { Grade } from "../elements/bridge.js" */
/** @import { Language } from "../words.js" */

/** In bytes. No hand-in is as long. */
const LARGEST_FILE = 5_000_000;

/**
 * @param {Language} language
 * @param {object} form
 * @param {string} form.title
 * @param {number} form.count
 * @param {(name: string) => void} form.start These two throw what is wrong.
 * @param {(handIn: string) => void} form.resume
 */
export function nameForm(language, { title, count, start, resume }) {
  const name = create("input", { type: "text", autocomplete: "off", enterkeyhint: "go" });
  const pasted = create("textarea", { rows: "3", spellcheck: "false" });
  const complaint = create("p", { class: "complaint", role: "alert" });
  /** @param {() => void} act */
  const attempt = (act) => () => {
    try {
      act();
    } catch (error) {
      complaint.textContent = /** @type {Error} */ (error).message;
    }
  };
  const submit = attempt(() => start(name.value));
  // A sandboxed frame submits no form.
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    submit();
  });
  const goOn = button(
    say(language, "resume"),
    attempt(() => resume(pasted.value)),
  );
  const chooser = create("input", { type: "file", hidden: "" });
  chooser.onchange = async () => {
    const text = await readText(chooser.files?.[0]?.slice(0, LARGEST_FILE) ?? new Blob());
    chooser.value = "";
    attempt(() => resume(text ?? ""))();
  };
  const openFile = button(say(language, "openFile"), () => chooser.click());
  const ways = [field(say(language, "pasted"), pasted), create("div", { class: "row" }, goOn, openFile, chooser)];
  return create(
    "div",
    { class: "welcome" },
    create("p", { class: "title" }, title),
    create("p", { class: "note" }, say(language, "count", count)),
    field(say(language, "name"), name),
    create("p", { class: "note" }, say(language, "aboutName")),
    button(say(language, "start"), submit, "primary"),
    complaint,
    create("details", {}, create("summary", {}, say(language, "goOn")), ...ways),
  );
}

/**
 * @param {Language} language
 * @param {string} text
 * @param {HTMLElement[]} offers
 * @param {() => void} close
 */
export function keptNotice(language, text, offers, close) {
  const row = create("div", { class: "row" }, create("p", { class: "note" }, text), ...offers);
  return create("div", { class: "kept" }, row, closeButton(language, close));
}

/**
 * @param {Language} language
 * @param {() => void} close
 */
function closeButton(language, close) {
  const cross = button("×", close, "bare");
  cross.setAttribute("aria-label", say(language, "close"));
  return cross;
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
  const close = closeButton(language, () => dialog.close());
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
 * @param {{title: string, grade: Grade}[]} work.tasks
 * @param {number} work.score
 * @param {string} work.line
 * @param {string | null} work.caveat
 * @param {boolean} work.isRecorded
 * @param {() => void} work.copied
 * @param {() => void} work.save
 * @returns {HTMLElement[]}
 */
export function summary(language, { tasks, score, line, caveat, isRecorded, copied, save }) {
  /** @type {(label: string, value: string) => HTMLElement} */
  const row = (label, value) => create("li", {}, create("span", {}, label), create("b", {}, value));
  const rows = tasks.map(({ title, grade }, index) => {
    const result = grade.isFinished || grade.score ? `${percent(grade.score ?? 0)}%` : say(language, "unfinished");
    return row(`${index + 1}. ${title}`, grade.isUnrun ? say(language, "unrun") : result);
  });
  const isKnown = tasks.every(({ grade }) => !grade.isUnrun);
  const cautions = [isKnown ? null : say(language, "aboutUnrun"), caveat].filter((caution) => caution !== null);
  const [area, buttons] = copyable(language, line, button(say(language, "download"), save));
  area.oncopy = copied;
  buttons.firstElementChild?.addEventListener("click", copied);
  return [
    create("ol", { class: "scores" }, ...rows, row(say(language, "total"), isKnown ? `${percent(score)}%` : "–")),
    ...cautions.map((caution) => create("p", { class: "caution" }, caution)),
    create("p", {}, say(language, isRecorded ? "isRecorded" : "aboutHandIn")),
    area,
    buttons,
  ];
}
