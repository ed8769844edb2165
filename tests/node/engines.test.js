import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { ENGINES } from "../support/engines.js";
import { dist, post, startHost } from "../support/host.js";

const SCREENSHOTS = new URL("../../build/screenshots/", import.meta.url);

async function stepThrough() {
  const figure = document.querySelector("predict-the-winner");
  const root = figure.shadowRoot;
  const shown = async () => {
    await figure.updateComplete;
    return root.querySelector("[role=gridcell].current text").textContent;
  };
  const seen = [await shown()];
  root.querySelector("[aria-label='Next step']").click();
  seen.push(await shown());
  figure.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
  seen.push(await shown());
  for (const animation of root.querySelector(".figure").getAnimations({ subtree: true })) animation.finish();
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  return [
    ...seen,
    getComputedStyle(root.querySelector(".coin.left rect")).stroke,
    root.querySelector(".drawing").getBoundingClientRect().height > 200,
  ];
}

async function scrollToLast() {
  const figure = [...document.querySelectorAll("predict-the-winner")].at(-1);
  const coins = () => figure.shadowRoot.querySelectorAll(".coin").length;
  const [before, height] = [coins(), figure.offsetHeight];
  figure.scrollIntoView();
  for (let frame = 0; frame < 600 && !coins(); frame++) await new Promise(requestAnimationFrame);
  return [before, coins(), Math.abs(figure.offsetHeight - height) <= 1];
}

for (const [name, { path, launch }] of Object.entries(ENGINES)) {
  test(`the page and an embed step in ${name}`, {
    skip: !path && !process.env.CI && `${name} is not installed`,
  }, async (context) => {
    assert.ok(path, `CI needs ${name}`);
    const browser = await launch(path);
    context.after(browser.close);
    const host = await startHost();
    context.after(host.close);
    const headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
    const urls = {
      page: `${new URL("index.html", dist)}#method=rolling&lang=en&theme=light`,
      embed: host.add(post('<predict-the-winner method="rolling"></predict-the-winner>'), { headers }),
    };
    mkdirSync(SCREENSHOTS, { recursive: true });
    for (const [kind, url] of Object.entries(urls)) {
      await browser.goto(url);
      assert.deepEqual(await browser.evaluate(stepThrough), ["226", "228", "−221", "rgb(10, 88, 181)", true]);
      writeFileSync(new URL(`${name}-${kind}.png`, SCREENSHOTS), await browser.screenshot());
    }
    await browser.goto(host.add(post("<predict-the-winner></predict-the-winner>".repeat(20)), { headers }));
    assert.deepEqual(await browser.evaluate(scrollToLast), [0, 4, true]);
  });
}
