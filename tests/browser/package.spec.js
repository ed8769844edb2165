// The packed package, installed in an app outside the checkout.

import { execSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, preview } from "vite";
import { root } from "../../scripts/shell.js";
import { expect, test } from "./fixtures.js";

const APP = {
  "package.json": '{ "type": "module" }',
  "tsconfig.json":
    '{ "compilerOptions": { "strict": true, "noEmit": true, "module": "nodenext", "target": "es2022", "types": [] } }',
  "index.html": '<predict-the-winner></predict-the-winner><script type="module" src="/main.ts"></script>',
  "server.js": `import "predict-the-winner/element";
    import { solve, trace } from "predict-the-winner";
    console.log(JSON.stringify([solve([1, 5, 2]).margin, trace([1, 5, 2]).frame(4).write.value]));`,
  "main.ts": `import "predict-the-winner/element";
    import { type Frame, trace } from "predict-the-winner";
    const figure = document.querySelector("predict-the-winner");
    const frame: Frame = trace([4, 9]).frame(3);
    // @ts-expect-error There is no such method.
    if (!frame) trace([1], "fastest");
    if (figure) figure.nums = [frame.write?.value ?? 0, 8];`,
};

test("the tarball runs in Node, has working types, and renders in a Vite app", async ({ page, figure }) => {
  const app = mkdtempSync(join(tmpdir(), "app-"));
  const sh = (command, cwd = app) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
  for (const [name, text] of Object.entries(APP)) writeFileSync(join(app, name), text);

  const tarball = sh(`npm pack --ignore-scripts --silent --pack-destination "${app}"`, root)
    .split("\n")
    .at(-1);
  sh(`npm install --prefer-offline ./${tarball}`);
  expect(sh(`npx publint --strict "${join(app, tarball)}"`, root)).toContain("All good");
  expect(sh("node server.js")).toBe("[-2,4]");
  expect(sh(`npx tsc --project "${app}"`, root)).toBe("");

  await build({ root: app, logLevel: "error" });
  const server = await preview({ root: app, preview: { host: "127.0.0.1", port: 0 } });
  await page.route("**/favicon.ico", (route) => route.fulfill());
  await page.goto(server.resolvedUrls.local[0]);
  await expect(figure.locator(".sum")).toHaveText(["5 − 8 = −3", "8 − 5 = 3"]);
  await server.close();
  rmSync(app, { recursive: true });
});
