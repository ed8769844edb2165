import { inflateSync, strToU8 } from "fflate";

/** Undoes the build's `pack`. */
export const unpack = (packed: string) => inflateSync(strToU8(atob(packed), true));
