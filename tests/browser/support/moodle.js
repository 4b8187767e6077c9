// A stand-in for Moodle's SCORM 1.2 player with its default settings. It holds 4,096 characters, as in standards mode.

/**
 * Runs in the page. `arrivals` says what becomes of the next commits: "lost", "unanswered" or "saved".
 * After those, they are saved while `isOnline`.
 */
function player(learner, tracks) {
  const STATUS = "cmi.core.lesson_status";
  const values = {
    [STATUS]: "not attempted",
    ...tracks,
    "cmi.core.student_id": learner,
    "cmi.core.lesson_mode": ["passed", "failed", "completed"].includes(tracks[STATUS]) ? "review" : "normal",
  };
  let lastTried = { ...values };
  Object.assign(window, { isOnline: true, arrivals: [] });
  function commit() {
    // Only what has changed since the last try is sent, even if that one never arrived.
    const changed = Object.entries(values).filter(([name, value]) => lastTried[name] !== value);
    lastTried = { ...values };
    const arrival = window.arrivals.shift() ?? (window.isOnline ? "saved" : "lost");
    if (arrival !== "lost") window.stored.push(Object.assign({}, window.stored.at(-1), Object.fromEntries(changed)));
    return String(arrival === "saved");
  }
  window.stored = [tracks];
  window.API = {
    LMSInitialize: () => "true",
    LMSGetValue: (name) => values[name] ?? "",
    LMSSetValue(name, value) {
      if (name === "cmi.suspend_data" && value.length > 4096) return "false";
      values[name] = name.startsWith("cmi.core.score") ? Number(value) : value;
      return "true";
    },
    LMSCommit: commit,
    LMSFinish() {
      if (values[STATUS] === "not attempted") values[STATUS] = "completed";
      return commit();
    },
  };
}

export class Moodle {
  /** What the server holds for each learner. */
  tracks = {};

  constructor(page, site) {
    Object.assign(this, { page, site });
    site.folders["/python/"] = ["dist/python"];
  }

  async open(markup, learner = "S1001") {
    this.learner = learner;
    const { page, site } = this;
    site.put(
      "/package.html",
      `<html data-algoplay="scorm"><meta charset="utf-8"><main>${markup}</main><script src="${site.base}algoplay.js"></script>`,
    );
    const start = `(${player})(${JSON.stringify(learner)}, ${JSON.stringify(this.tracks[learner] ?? {})})`;
    const frame = '<iframe src="/package.html" width="1000" height="800"></iframe>';
    await page.goto(site.put("/player.html", `<meta charset="utf-8"><script>${start}</script>${frame}`));
    // The session has begun.
    await page.waitForFunction(() => window.stored.length > 1 || API.LMSGetValue("cmi.core.lesson_mode") === "review");
    return page.frameLocator("iframe");
  }

  network = (settings) => this.page.evaluate((settings) => void Object.assign(window, settings), settings);

  /** What the server held after each commit that reached it. */
  stored = () => this.page.evaluate(() => window.stored);

  /** Gives what the server is left with. */
  async close() {
    await this.page.locator("iframe").evaluate((frame) => frame.remove());
    this.tracks[this.learner] = (await this.stored()).at(-1);
    return this.tracks[this.learner];
  }
}
