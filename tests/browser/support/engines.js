// Three browsers behind one small interface: goto, evaluate, drag and close.
import { execFileSync, spawn } from "node:child_process";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { serve } from "../../../scripts/static-server.js";

const SIZE = { width: 1100, height: 900 };

async function withPuppeteer(browserName, program, args) {
  const executablePath = execFileSync("sh", ["-c", 'command -v "$0"', program], { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({
    browser: browserName,
    executablePath,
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

/** WebKitGTK speaks plain WebDriver. */
async function webKit() {
  // A port that was free a moment ago.
  const { origin, close } = await serve({});
  close();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const command = ["-a", "-s", "-screen 0 1280x1100x24", "WebKitWebDriver", `--port=${new URL(origin).port}`];
  const driver = spawn("xvfb-run", command, { detached: true, stdio: "ignore", env });
  async function send(path, body, method = "POST") {
    const { value } = await (await fetch(origin + path, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const stop = () => process.kill(-driver.pid);
  process.on("exit", stop);
  await expect(() => send("/status", undefined, "GET")).toPass({ timeout: 60_000 });
  const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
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

export const ENGINES = {
  Chromium: {
    programs: [],
    launch: () => withPuppeteer("chrome", process.env.CHROMIUM ?? "chromium", ["--no-sandbox"]),
  },
  Firefox: { programs: ["firefox-esr"], launch: () => withPuppeteer("firefox", "firefox-esr", []) },
  WebKit: { programs: ["WebKitWebDriver", "xvfb-run"], launch: webKit },
};
