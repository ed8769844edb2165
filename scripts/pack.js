import { compress } from "lzma1";

/**
 * Data as text for a script. Base64 hides repeats from gzip, so they are squeezed out first, and
 * LZMA leaves a fifth less of wasm than gzip does.
 * @param {Uint8Array} data
 */
export const pack = (data) => Buffer.from(compress(data, 9)).toString("base64");
