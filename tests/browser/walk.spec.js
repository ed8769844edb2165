// A seeded random walk over every control of every mode. After each press the figure must agree with
// the core, and a second page that loads the address must show the same.

import { trace } from "predict-the-winner";
import { randomRow, seeded } from "../support/rows.js";
import { button, expect, property, settled, test } from "./fixtures.js";

const minus = (value) => `${value}`.replace("-", "−");

/** What the figure shows, against a run of the same row and method outside the page. */
async function expectViewToMatchCore(figure, { nums, method }) {
  const view = await figure.evaluate((element) => {
    const texts = (selector) =>
      [...element.shadowRoot.querySelectorAll(selector)].map(
        (node) => node.getAttribute("aria-label") ?? node.textContent,
      );
    const { step, frame } = element;
    return {
      step,
      frame,
      cells: texts("[role=gridcell].filled"),
      sums: texts(".sum .result"),
      isGame: texts(".pile").length,
    };
  });
  const run = trace(nums, method);
  const frame = run.frame(view.step);
  expect(view.frame).toEqual(frame);
  if (frame.choice && !view.isGame)
    expect(view.sums).toEqual([frame.choice.left.value, frame.choice.right.value].map(minus));
  if (!view.cells.length) return expect(frame.write).toBe(undefined);
  const written = new Set();
  for (let step = 0; step <= view.step; step++) {
    const { write } = run.frame(step);
    if (write) written.add(`dp[${write.i}][${write.j}]: ${minus(write.value)}`);
  }
  const shown = view.cells.map((label) => label.split(", ")[0]);
  expect(shown.filter((label) => !written.has(label))).toEqual([]);
  if (nums.length < 7) expect(shown).toHaveLength(written.size);
}

/** Every word and number on the screen, and the state of every control but the row's spelling. */
const screenOf = (page) =>
  page.evaluate(async () => {
    const figure = document.querySelector("predict-the-winner");
    await figure?.updateComplete;
    const nodes = [document.body, figure?.shadowRoot].flatMap((root) => [
      ...(root?.querySelectorAll("*") ?? []),
    ]);
    const describe = (node) => [
      node.localName,
      ...["class", "aria-label", "aria-pressed", "aria-current"].map((name) => node.getAttribute(name)),
      node.matches("select, textarea, input:not(#answer, [id^=guess])") ? node.value.replace(/\s/g, "") : "",
      node.childElementCount ? "" : node.textContent,
    ];
    return nodes.map((node) => describe(node).join(" "));
  });

/** Some of the lesson's slides have a picture and no figure. */
async function focusOn(figure) {
  if (await figure.count()) await figure.locator(".figure").focus();
}

function movesOn(page, figure, random) {
  const pick = (options) => options[Math.floor(random() * options.length)];
  const pressed = new Set();
  const press = (selector) => async () => {
    const control = pick(await page.locator(selector).all());
    if (control) pressed.add(selector);
    await control?.dispatchEvent("click");
  };
  const choose = (selector) => async () => {
    const select = pick(await page.locator(selector).all());
    const values = await select
      ?.locator("option:not([hidden])")
      .evaluateAll((all) => all.map((it) => it.value));
    await select?.selectOption(pick(values.filter((value) => value !== "10000" && value !== "file")));
  };
  const type = (selector, texts) => async () => {
    const field = page.locator(selector);
    if (!(await field.count())) return;
    await field.fill(pick(texts()));
    await field.press(selector.includes("recurrence") ? "End" : "Enter");
  };
  const row = type("#row", () => [
    "1, x",
    "",
    `${randomRow(1 + Math.floor(random() * 24), pick([3, 1e7]), random() * 1e6)}`,
  ]);
  const key =
    (...keys) =>
    async () => {
      await focusOn(figure);
      await page.keyboard.press(pick(keys));
    };
  const steps = key("ArrowLeft", "ArrowRight", "Shift+ArrowRight", "Home", "End");
  const seek = async () => {
    if (await figure.getByRole("slider").count())
      await figure
        .getByRole("slider")
        .fill(`${Math.floor(random() * (await property(figure, "stepCount")))}`);
  };
  const drawn = press("[role=gridcell], [role=treeitem], .pager, .aside button, .call-stack button");
  const views = {
    Explore: [
      press(".buttons .icon"),
      press(".method-picker li button"),
      choose(".method-picker select"),
      press("code .pressable, .stretch"),
      drawn,
      steps,
      seek,
      choose("select"),
      row,
    ],
    Play: [
      press(".take"),
      press(".take"),
      press(".actions button"),
      press(".choices button"),
      choose("select"),
      row,
    ],
    Practice: [
      drawn,
      drawn,
      press(".slot"),
      press(".actions button:nth-of-type(2)"),
      type("#answer:enabled", () => ["0", "1", "2", "4"]),
      choose("select"),
      row,
    ],
    Lesson: [
      key("PageDown"),
      key("PageDown", "PageUp"),
      steps,
      press(".guesses > button"),
      press(".lesson-bar > button:nth-of-type(-n+2)"),
      choose(".lesson-bar select"),
      row,
    ],
    Lab: [choose("select"), steps, row, type(".recurrence textarea", () => ["nums[i]", "max(1,", "j - i"])],
  };
  return { pick, views, pressed };
}

for (const seed of [1, 2]) {
  test(`a random walk keeps the view true to the core and to the address (seed ${seed})`, async ({
    page,
    context,
    open,
    figure,
  }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: "reduce" });
    const twin = await context.newPage();
    await twin.emulateMedia({ reducedMotion: "reduce" });
    await page.bringToFront();
    await open();
    const { pick, views, pressed } = movesOn(page, figure, seeded(seed));
    const tabs = Object.keys(views);
    for (const tab of [...tabs, "Explore", ...tabs]) {
      await button(page.locator("nav"), tab).click();
      if (tab === "Lab") await button(page, "A formula").click();
      for (let move = 0; move < 12; move++) {
        await pick(views[tab])();
        // A resting pointer or focus would rightly show the cell under it, and not the step.
        await page.mouse.move(0, 0);
        await focusOn(figure);
        await settled(page);
        // As before a reload, the page writes what it was holding back.
        const address = await page.evaluate(() => dispatchEvent(new Event("beforeunload")) && location.href);
        await twin.goto("about:blank");
        await twin.goto(address);
        expect(await screenOf(twin), address).toEqual(await screenOf(page));
        const params = Object.fromEntries(new URLSearchParams(new URL(address).hash.slice(1)));
        const nums = (params.shown ?? params.nums)?.split(",").map(Number);
        if (tab === "Explore") await expectViewToMatchCore(figure, { nums, method: params.method });
      }
    }
    expect(pressed.size).toBeGreaterThan(8);
  });
}
