import { randomRow } from "../support/rows.js";
import { button, cell, expect, expectStep, property, test } from "./fixtures.js";

test("greedy marks the first slip, and ends beside perfect play", async ({ open, figure }) => {
  await open("nums=5,200,1,3,6&method=greedy&step=6");
  await expect(figure.locator(".warning")).toContainText(
    "Move 2 is a slip by player 2: taking 5 leaves them 390 worse off",
  );
  await expect(figure.locator(".branch .sum")).toHaveText(["lead 199 (207 : 8)", "lead −191 (12 : 203)"]);
  await expect(figure.locator(".badge.wrong")).toHaveCount(1);
});

test("the tree shows the stack, and pointing at a call lights its repeats", async ({ open, figure }) => {
  await open("method=recursion&step=14");
  await expect(figure.locator(".call-stack li")).toHaveText(["f(2,2)", "f(1,2)", "f(0,2)", "f(0,3)"]);
  await expect(figure.locator(".call.again")).toHaveCount(3);
  await figure.locator(".call.current").hover();
  await expect(figure.locator(".call.twin")).toHaveCount(3);
  await expect(figure.locator(".aside")).toHaveText("233 is solved 3 times in this run.");
});

test("a huge tree is folded, and can be opened", async ({ open, figure }) => {
  await open(`nums=${randomRow(40, 9)}&method=recursion&step=1234567890123`);
  await expectStep(figure, 1234567890123);
  const calls = figure.getByRole("treeitem");
  const before = await calls.count();
  expect(before).toBeLessThan(40);
  await figure.locator(".call[aria-expanded=false]").first().click();
  await expect(calls).toHaveCount(before + 2);
  await figure.getByRole("button", { name: /more above/ }).click();
  await expect.poll(() => calls.count()).toBeGreaterThan(before + 8);
});

test("a memo hit points at its cell, and says what it saved", async ({ open, figure }) => {
  await open("method=memo&step=13");
  await expect(figure.locator(".call.current")).toHaveAccessibleName(
    /f\(1,2\): 5, 233 → 228.*already stored/,
  );
  await expect(cell(figure, 1, 2)).toHaveClass(/current/);
  await expect(figure.locator(".aside")).toHaveText("That saves 2 calls.");
});

test("the linear method folds a peak, and credits its author", async ({ open, figure }) => {
  await open("method=linear&step=4");
  await expect(figure.locator(".caption")).toContainText("Tomasz Idziaszek");
  await button(figure, "Next step").click();
  await expect(figure.locator(".sentence")).toContainText("5 − 233 + 7 = −221");
});

for (const [method, reason] of [
  ["mistake-both-max", "The opponent helps you"],
  ["mistake-top-down", "dp[1][2] is not filled yet"],
  ["mistake-rolling-reversed", "Slot 2 still holds the old row"],
]) {
  test(`${method} pauses where it goes wrong`, async ({ open, figure }) => {
    await open(`method=${method}&step=0&speed=500`);
    await button(figure, "Play").click();
    await expect(figure.locator(".warning")).toContainText(reason);
    expect(await property(figure, "playing")).toBe(false);
    await expect(figure.locator(".sentence mark")).toHaveText("Mistake");
    await button(figure, "Play").click();
    await expect(figure.locator(".workings")).toContainText("Perfect play");
  });
}

test("a lucky mistake offers a row on which it fails", async ({ page, open, figure }) => {
  await open("method=mistake-rolling-reversed&step=99");
  await expect(figure.locator(".sentence")).toContainText("only by luck");
  await figure.getByRole("button", { name: /See it fail on/ }).click();
  await expect(figure.locator(".coin")).toHaveCount(3);
  await page.keyboard.press("End");
  await expect(figure.locator(".branch.wrong")).toHaveCount(1);
});

test("past its limit a recursion gives its exact cost, and offers memo", async ({ open, figure }) => {
  for (const [length, calls] of [
    [41, "2,199,023,255,551 calls"],
    [100, "2¹⁰⁰ − 1 calls"],
  ]) {
    await open(`nums=${randomRow(length, 9)}&method=recursion`);
    await expect(figure.getByRole("alert")).toContainText(calls);
  }
  await button(figure, "Use Memo instead").click();
  await expect(figure.getByRole("tree")).toBeVisible();
});

test("the code lights the one call that is being made", async ({ open, figure }) => {
  for (const [method, step, line] of [
    ["recursion", 1, "return f(nums, 0, len(nums) - 1)"],
    ["recursion", 2, "left = nums[i] - f(nums, i + 1, j)"],
    ["recursion", 7, "right = nums[j] - f(nums, i, j - 1)"],
    ["minimax&nums=1,2,3,4,5,6", 8, "f(nums, i + 1, j - 1))"],
  ]) {
    await open(`method=${method}&step=${step}`);
    await expect(figure.locator(".lit")).toHaveText([line]);
  }
});

test("a still mouse is no hover", async ({ page, open, figure }) => {
  await open("method=recursion&step=2");
  await figure.locator(".call").last().hover();
  await expect(figure.locator(".call.cursor")).toHaveCount(1);
  await page.keyboard.press("ArrowRight");
  await expectStep(figure, 3);
  await figure.evaluate((element) =>
    Promise.all(element.shadowRoot.getAnimations().map((it) => it.finished)),
  );
  await expect(figure.locator(".call.cursor")).toHaveCount(0);
});

test("the code follows the run, and a line runs to its next use", async ({ page, open, figure }) => {
  await open("method=memo&step=1");
  await figure.getByLabel("Language").selectOption("java");
  await figure.getByText("!= null").click();
  await expectStep(figure, 8);
  await expect(figure.locator(".lit")).toHaveText("if (dp[i][j] != null) return dp[i][j];");
  await expect(figure.locator(".variables span")).toHaveText(["i = 2", "j = 2"]);
  await figure.getByLabel("Listing").focus();
  await page.keyboard.press("Enter");
  await expect(figure.locator(".lit")).toContainText("nums[i]");
});

test("costs are live, and can be compared", async ({ page, open, figure }) => {
  await open(`nums=${randomRow(20, 9)}&method=recursion&step=99999999&panels=cost`);
  await expect(figure.locator(".cost p")).toContainText("Calls 1,048,575");
  await button(figure, "Compare costs").click();
  await expect(page.locator(".so-far")).toContainText("Calls 1,048,575");
  await expect(page.getByRole("row", { name: /^Memo / })).toContainText("381 calls");
  await expect(page.locator(".curve")).toHaveCount(4);
});
