// The page is either loading or ready, and its HTML says so where it cannot start.

import { gzipSync } from "node:zlib";
import { built, expect, Lab, PAGE, read, test } from "./helpers.js";

const FILE = read(built("index.html"));
const LOCALES = ["en", "ko", "zh"].map((tag) => JSON.parse(read(`www/content/locales/${tag}.json`)));

/** The page or frame shows this text in every language, and no other. */
const expectNotice = (scope, key) =>
  expect(scope.locator("p:visible")).toHaveText(LOCALES.map((texts) => texts[key]));

/** Opens the page with only a share of it sent. It gives a function that ends the file, with the rest or without. */
async function openPartly({ site, page }, share) {
  const length = Math.floor(share * FILE.length);
  let finish;
  const slowly = (response) => {
    response.write(FILE.slice(0, length));
    finish = (rest = FILE.slice(length)) => response.end(rest);
  };
  await site("", { files: { "/slow.html": slowly } });
  await page.goto(`${page.url()}slow.html`, { waitUntil: "commit" });
  return finish;
}

// An alarm and not a budget: if it rings, look for a mistake such as a library bundled twice.
test("the page has not grown past its alarm", () => {
  test.skip(!PAGE.endsWith("/dist/index.html"), "Only the release build is made small.");
  expect(gzipSync(FILE).length).toBeLessThanOrEqual(705_000);
});

test("on a slow line the page says that it is loading, and once it is ready all of it works", async ({
  site,
  page,
}) => {
  const finish = await openPartly({ site, page }, 0.9);
  const lab = new Lab(page);
  await expectNotice(page, "loading.page");
  await expect(lab.board).toHaveCount(0);
  finish();
  await lab.ready();
  expect(await page.getByText("Maze Lab is loading").count()).toBe(0);
  expect(await lab.drawing()).toContain("S");
  await lab.element.getByRole("tab", { name: "Compare" }).click();
  await expect(lab.element.locator(".half")).toHaveCount(2);
  await lab.field("Language").selectOption("ko");
  await expect(lab.button("재생")).toBeVisible();
});

test("a file that is cut short says so, wherever the cut is", async ({ site, page }) => {
  for (const share of [0.01, 0.3, 0.6, 0.9, 0.999]) {
    const finish = await openPartly({ site, page }, share);
    finish("");
    await expectNotice(page, "loading.failed");
  }
});

test("a page whose loading is stopped says so", async ({ site, page }) => {
  await openPartly({ site, page }, 0.5);
  await expectNotice(page, "loading.page");
  await page.evaluate(() => stop());
  await expectNotice(page, "loading.failed");
});

test("with scripts turned off, the page says that it needs them", async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(PAGE);
  await expectNotice(page, "loading.no-scripts");
  await page.close();
});

test("where a sandbox or a policy bars scripts, the page says that it needs them", async ({ site, page }) => {
  const frame = (rules) => `<iframe ${rules} src="/lab.html" width="1200" height="700"></iframe>`;
  await site(frame("sandbox"));
  await expectNotice(page.frameLocator("iframe"), "loading.no-scripts");
  await site(frame(""), { headers: { "content-security-policy": "default-src 'self'" } });
  await expectNotice(page.frameLocator("iframe"), "loading.no-scripts");
});

test("where a policy bars only WebAssembly, the element says so", async ({ site, page }) => {
  await site("", { headers: { "content-security-policy": "script-src 'unsafe-inline'" } });
  await page.goto(`${page.url()}lab.html`);
  await expect(page.locator("p:visible")).toHaveText([/WebAssembly/]);
});
