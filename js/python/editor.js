// CodeMirror, in an element's shadow root. styles/program.css gives it its colours.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const INKS = HighlightStyle.define([
  { tag: tags.keyword, class: "keyword" },
  { tag: [tags.literal, tags.string], class: "literal" },
  { tag: tags.comment, class: "comment" },
]);

/**
 * @param {import("@codemirror/state").Line} line
 * @param {number} column Python counts code points.
 */
function marksOn({ from, text }, column) {
  const marks = [Decoration.line({ class: "marked" }).range(from)];
  const characters = [...text].slice(0, column);
  const stray = characters.pop();
  const start = from + characters.join("").length;
  if (stray) marks.push(Decoration.mark({ class: "stray" }).range(start, start + stray.length));
  return marks;
}

/** It outlives its place in the page, so that Undo still works after a run has been watched. */
export class Editor {
  #view;
  #settings = new Compartment();
  /** The text that the model last had. */
  #given = "";
  #isTyped = true;

  /**
   * @param {ShadowRoot} root
   * @param {(text: string) => void} onType
   */
  constructor(root, onType) {
    // Ctrl+Enter is left for Run.
    const keys = [indentWithTab, ...historyKeymap, ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter")];
    const extensions = [
      [pythonLanguage, syntaxHighlighting(INKS), bracketMatching(), indentOnInput(), indentUnit.of("    ")],
      [lineNumbers(), history(), keymap.of(keys), this.#settings.of([])],
      EditorView.updateListener.of(({ docChanged, state }) => {
        // Not from inside CodeMirror's own update, since the model answers at once.
        if (docChanged && this.#isTyped) queueMicrotask(() => onType(state.doc.toString()));
      }),
    ];
    this.#view = new EditorView({ root, extensions });
  }

  /**
   * @param {Element} container
   * @param {string} text
   * @param {string} label
   * @param {number} line That went wrong, from 1, or else 0.
   * @param {number} column Of a stray character on it, likewise.
   */
  show(container, text, label, line, column) {
    const view = this.#view;
    if (view.dom.parentNode !== container) container.replaceChildren(view.dom);
    this.#isTyped = false;
    if (text !== this.#given && text !== view.state.doc.toString()) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
    }
    this.#isTyped = true;
    this.#given = text;
    const { doc } = view.state;
    const marks = line > 0 && line <= doc.lines ? marksOn(doc.line(line), column) : [];
    const settings = [
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.decorations.of(({ state }) => Decoration.set(state.doc === doc ? marks : [])),
    ];
    view.dispatch({ effects: this.#settings.reconfigure(settings) });
  }

  destroy() {
    this.#view.destroy();
  }
}
