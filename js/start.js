// The entry point of start.js, which the site and the frame load first. It asks for the smallest script that will do.
import { readFragment } from "./sharing/fragment.js";

const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
const puzzle = readFragment(location.hash).puzzle || PUZZLES[0];
const name = PUZZLES.includes(puzzle) ? `algoplay-${puzzle}.js` : "algoplay.js";

const script = document.createElement("script");
script.src = new URL(`${name}?${VERSION}`, src).href;
script.fetchPriority = "high";
document.head.append(script);
