import { deflateAsync } from "@gfx/zopfli";

/**
 * Data as text for a script. Base64 hides repeats from gzip, so they are squeezed out first. Zopfli
 * writes a plain deflate stream that is a twentieth shorter than zlib's.
 * @param {Uint8Array} data
 */
export const pack = async (data) =>
  Buffer.from(await deflateAsync(data, { numiterations: 5 })).toString("base64");
