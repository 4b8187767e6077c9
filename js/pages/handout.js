// The dialogs that show a set as a learner will see it, and give it in each form that a course site takes.
import { button, create } from "../dom.js";
import { copyable, openDialog } from "../sets/parts.js";
import { split } from "../sets/tasks.js";
import { say } from "./words.js";

/** @import { State } from "../elements/algoplay.d.ts" */
/** @import { Place } from "./main.js" */

const FORMS = /** @type {const} */ (["link", "iframe", "element", "file", "scorm"]);

/**
 * @param {Place} place
 * @param {State} options
 */
export function openPreview({ kit, root }, options) {
  const set = document.createElement("algo-set");
  let learners = 0;
  const meet = () =>
    kit.bridges
      .get(set)
      ?.load({ ...options, learner: say(root.language, "sampleLearner", ++learners) }, undefined, false);
  meet();
  const dialog = openDialog(
    root.language,
    root.box,
    { heading: say(root.language, "preview"), style: "stage-dialog" },
    set,
  );
  dialog.querySelector(".heading")?.after(button(say(root.language, "anotherLearner"), meet, "small"));
}

/**
 * @param {Place} place
 * @param {State} options
 */
export function openSharing(place, options) {
  const { language, box } = place.root;
  const takeaway = create("div", { class: "takeaway" });
  const tabs = FORMS.map((form) =>
    Object.assign(create("button", { type: "button" }, say(language, `form.${form}`)), { onclick: () => choose(form) }),
  );
  /** @param {typeof FORMS[number]} form */
  function choose(form) {
    for (const [index, tab] of tabs.entries()) tab.setAttribute("aria-pressed", String(FORMS[index] === form));
    takeaway.replaceChildren(
      ...offer(place, form, options),
      create("p", { class: "note" }, say(language, `about.${form}`)),
    );
  }
  choose("link");
  const segments = create("div", { class: "segments", role: "group", "aria-label": say(language, "form") }, ...tabs);
  openDialog(
    language,
    box,
    { heading: say(language, "share"), style: "answer" },
    create("div", { class: "choices" }, segments, takeaway),
  );
}

/**
 * @param {Place} place
 * @param {typeof FORMS[number]} form
 * @param {State} options
 */
function offer({ kit, root: { language } }, form, options) {
  /** @param {string} key */
  const caution = (key) => create("p", { class: "caution" }, say(language, key));
  if (form !== "file" && form !== "scorm") {
    const isLocal = kit.reach() === "local" && form !== "element";
    return [...copyable(language, kit.snippet(form, "set", options) ?? ""), ...(isLocal ? [caution("isLocal")] : [])];
  }
  if (form === "file" && split(options).tasks.some(({ mode }) => mode === "program"))
    return [caution("fileLacksPython")];
  const save = () => kit.savePackage(form, "set", options).catch(() => row.after(caution("noPython")));
  const row = create("div", { class: "row" }, button(say(language, "download"), save, "primary"));
  return [row];
}
