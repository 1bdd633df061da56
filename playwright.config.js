import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  // No test is about speed, so a busy machine must not fail one.
  expect: { timeout: 30_000 },
  reporter: "dot",
  use: {
    viewport: { width: 1280, height: 720 },
    locale: "en-US",
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: process.env.MAZE_LAB_CHROMIUM,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
    },
  },
});
