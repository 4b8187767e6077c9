// The entry point of start.js, which the site and the frame load first. It asks for the smallest script that will do.
import { readFragment } from "./sharing/fragment.js";
import { Address } from "./site/address.js";
import { Header } from "./site/header.js";

/** What only the site needs, and algoplay.js therefore lacks. The script finds it on its own element. */
const site = { Address, Header };

/** @typedef {typeof site} Site */

const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
const puzzle = readFragment(location.hash).puzzle || Object.keys(PUZZLES)[0];
const name = HAS_OWN_SCRIPTS && Object.keys(PUZZLES).includes(puzzle) ? `algoplay-${puzzle}.js` : "algoplay.js";
const address = new URL(`${name}?${VERSION}`, src).href;
document.head.append(Object.assign(document.createElement("script"), { fetchPriority: "high", src: address, site }));
