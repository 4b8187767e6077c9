import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  grepInvert: process.env.ALGOPLAY_LONG ? undefined : /@long/,
  // Generous, since no test is about speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM_SHELL || process.env.CHROMIUM },
    viewport: { width: 1280, height: 900 },
    actionTimeout: 20_000,
  },
});
