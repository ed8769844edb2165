/**
 * The oldest browsers that the product works in. Chrome 109 and Firefox 115 are the last for Windows 7,
 * and Safari 16.4 is the first with wasm SIMD.
 */
export const FLOOR = { chrome: "109", firefox: "115", safari: "16.4" };

/** The latest edition of JavaScript whose syntax all of them know in full. */
export const EDITION = 2022;
