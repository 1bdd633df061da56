import { chromium } from "@playwright/test";

export const launchChromium = () =>
  chromium.launch({
    executablePath: process.env.MAZE_LAB_CHROMIUM,
    args: ["--disable-background-networking"],
  });
