import { button, expect, expectStep, property, test } from "./fixtures.js";

test.use({ offline: true, viewport: { width: 1024, height: 768 } });

const ANSWERS = {
  en: ["Take 2", "Player 2", "−2", "2", "1,048,575", "2", "229", "dp[1][2]", "2", "−221"].map(
    (answer) => `Answer: ${answer}.`,
  ),
  zh: ["拿 2", "后手", "−2", "2", "1,048,575", "2", "229", "dp[1][2]", "2", "−221"].map(
    (answer) => `答案：${answer}。`,
  ),
};

for (const [lang, present] of [
  ["en", "Present"],
  ["zh", "演示模式"],
]) {
  test(`a clicker pages through the whole lesson and back (${lang})`, async ({ page, open }) => {
    await open(`view=lesson&lang=${lang}`);
    await button(page, present).click();
    await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
    const view = () =>
      page.evaluate(async () => {
        const figure = document.querySelector("predict-the-winner");
        await figure.updateComplete;
        const asking = !!document.querySelector(".guesses");
        const { scrollHeight, clientHeight } = document.documentElement;
        const answer = asking ? undefined : document.querySelector(".prediction b").textContent;
        return {
          chapter: document.querySelector("h2").textContent,
          answer,
          step: figure.step,
          fits: scrollHeight === clientHeight,
          top: figure.offsetTop,
        };
      });
    const views = [await view()];
    for (;;) {
      await page.keyboard.press("PageDown");
      const next = await view();
      if (JSON.stringify(next) === JSON.stringify(views.at(-1))) break;
      views.push(next);
    }
    const opensChapter = (view, k) => view.chapter !== views[k - 1]?.chapter;
    expect(views.filter(opensChapter).map((view) => view.answer)).toEqual(Array(10).fill(undefined));
    expect(views.filter((_, k) => k && opensChapter(views[k - 1], k - 1)).map((view) => view.answer)).toEqual(
      ANSWERS[lang],
    );
    expect(views.filter((view) => !view.fits || view.top !== views[0].top)).toEqual([]);
    for (const expected of views.toReversed().slice(1)) {
      await page.keyboard.press("PageUp");
      expect(await view()).toEqual(expected);
    }
  });
}

test("the figure cannot be stepped on to a hidden answer", async ({ page, open, figure }) => {
  await open("view=lesson&chapter=table");
  await page.keyboard.press("End");
  await expectStep(figure, 7);
  await expect(figure.getByText("229")).toHaveCount(0);
  await page.getByLabel("Your number").fill("230");
  await page.keyboard.press("Enter");
  await expect(page.locator(".prediction")).toContainText("You said 230. Answer: 229.");
  await expect(figure.getByText("229").first()).toBeVisible();
  await expect(page).toHaveURL(/view=lesson&chapter=table&beat=1/);
});

test("a row from the class is tried without losing the place, and code shows on request", async ({
  page,
  open,
  figure,
}) => {
  await open("view=lesson&chapter=array&beat=2");
  const step = await property(figure, "step");
  await button(page, "Try a row").click();
  await figure.getByRole("textbox").fill("4 8 15 16 23");
  await expect(figure.locator(".slot")).toHaveCount(5);
  await page.keyboard.press("PageDown");
  await expect(figure.locator(".slot")).toHaveCount(4);
  await expectStep(figure, step);
  await expect(figure.locator("code")).toHaveCount(0);
  await button(page, "Code").click();
  await expect(figure.locator("code .lit").last()).toContainText("max(left, right)");
});

test("worksheets print one to a page with a separate key, on A4 and Letter", async ({ page, open }) => {
  await open("view=worksheet&sheets=3&length=10&seed=5");
  await expect(page.locator(".sheet:not(.key) .box")).toHaveText(Array(3 * 55).fill(""));
  for (const format of ["A4", "Letter"]) {
    await page.getByLabel("What to print").selectOption("sheets");
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);
  }
  await open("view=worksheet&nums=1,5,2");
  await expect(page.locator(".key .box")).toHaveText(["1", "4", "−2", "5", "3", "2"]);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});
