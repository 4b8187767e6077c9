// The entry point of python/python.js, which algoplay.js loads on first use. It answers on its own script element.

import { Editor } from "./editor.js";
import { fetchAll } from "./files.js";
import { judge } from "./trial.js";

/** @type {import("./messages.d.ts").Python} */
const python = { Editor, judge, fetchAll };

Object.assign(document.currentScript ?? {}, { answer: python });
