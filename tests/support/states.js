// The parts of the front end that need no browser. They are TypeScript, so Vite loads this for the tests.

export { lesson } from "../../www/api/teaching.ts";
export { rowOf } from "../../www/figure/row/entry.ts";
export { showingOf } from "../../www/figure/state/showing.ts";
export { settingsOf } from "../../www/figure/state/state.ts";
export { started, update } from "../../www/figure/state/update.ts";
export * from "../../www/page/common/hash.ts";
export { CHAPTER_NAMES } from "../../www/page/lesson/chapters.ts";
export * from "../../www/page/shell/state.ts";
