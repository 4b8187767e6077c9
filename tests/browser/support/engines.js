// Browsers behind one small interface: goto, evaluate, drag and close.
import { spawn } from "node:child_process";
import { realpathSync } from "node:fs";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { serve } from "../../../scripts/static-server.js";
import { pathOf } from "./programs.js";

const SIZE = { width: 1100, height: 900 };

async function withPuppeteer(browserName, program, args) {
  const browser = await puppeteer.launch({
    browser: browserName,
    executablePath: pathOf(program),
    args,
    defaultViewport: SIZE,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    evaluate: (expression) => page.evaluate(expression),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 3 });
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

/** For browsers that speak only plain WebDriver. */
async function withDriver([program, ...parts], capabilities) {
  // A port that was free a moment ago.
  const { origin, close } = await serve({});
  close();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn(program, [...parts, `--port=${new URL(origin).port}`], { detached: true, stdio: "ignore", env });
  const headers = { "content-type": "application/json" };
  async function send(path, body, method = "POST") {
    const { value } = await (await fetch(origin + path, { method, headers, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const stop = () => process.kill(-driver.pid);
  process.on("exit", stop);
  await expect(() => send("/status", undefined, "GET")).toPass({ timeout: 60_000 });
  const session = `/session/${(await send("/session", { capabilities })).sessionId}`;
  await send(`${session}/window/rect`, SIZE);
  const move = ([x, y]) => ({ type: "pointerMove", x, y, duration: 50 });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    drag(from, to) {
      const actions = [move(from), { type: "pointerDown", button: 0 }, move(to), { type: "pointerUp", button: 0 }];
      return send(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    async close() {
      await send(session, undefined, "DELETE");
      process.off("exit", stop);
      stop();
    },
  };
}

export function oldFirefox(version) {
  const program = `firefox-${version}`;
  const options = () => ({ "moz:firefoxOptions": { binary: realpathSync(pathOf(program)), args: ["-headless"] } });
  return { programs: [program, "geckodriver"], launch: () => withDriver(["geckodriver"], { alwaysMatch: options() }) };
}

export const ENGINES = {
  Chromium: {
    programs: [],
    launch: () => withPuppeteer("chrome", process.env.CHROMIUM ?? "chromium", ["--no-sandbox"]),
  },
  Firefox: { programs: ["firefox-esr"], launch: () => withPuppeteer("firefox", "firefox-esr", []) },
  WebKit: {
    programs: ["WebKitWebDriver", "xvfb-run"],
    launch: () => withDriver(["xvfb-run", "-a", "-s", "-screen 0 1280x1100x24", "WebKitWebDriver"], {}),
  },
  "Firefox 115": oldFirefox(115),
};
