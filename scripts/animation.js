// Makes the README's animation with the page's own GIF export.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, run } from "./shell.js";

run(process.execPath, ["scripts/build.js"]);
const browser = await (await import("./browser.js")).launchChromium();
const page = await browser.newPage();
await page.goto(
  `${pathToFileURL(join(root, "dist/index.html"))}#nums=3,9,1,2,7,4&from=7&to=28&speed=0.7&lang=en`,
);
await page.getByRole("button", { name: "Share" }).click();
const [gif] = await Promise.all([
  page.waitForEvent("download"),
  page.getByRole("button", { name: "GIF" }).click(),
]);
await gif.saveAs(join(root, "docs/animation.gif"));
await browser.close();
