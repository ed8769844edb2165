// Undoes the build's `pack`: base64, then LZMA with its default parameters. The smallest library
// decoder would put the embed over its budget. This one reads only what the build wrote, so it
// checks nothing.

// Where each family of adaptive probabilities starts.
const IS_MATCH = 0;
const IS_REPEAT = 64;
const WHICH_REPEAT = 128;
const IS_LONG_REPEAT = 192;
const DISTANCE_SLOT = 256;
const DISTANCE_BITS = 512;
const DISTANCE_ALIGN = 768;
const LENGTH = 1024;
const REPEAT_LENGTH = 1536;
const LITERAL = 2048;

export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const text = atob(packed);
  const bigEndian = (...places: number[]) => places.reduce((sum, at) => sum * 256 + text.charCodeAt(at), 0);
  const output = new Uint8Array(bigEndian(8, 7, 6, 5));
  const odds = new Uint16Array(LITERAL + 8 * 768).fill(1024);
  let [code, range, next] = [bigEndian(14, 15, 16, 17), 2 ** 32 - 1, 18];

  /** Decodes a bit by the probability at `place`, which then learns from it. Without one, 0 and 1 are equally likely. */
  const bit = (place?: number) => {
    if (range < 2 ** 24) [range, code] = [range * 256, code * 256 + text.charCodeAt(next++)];
    const zero = odds[place ?? 0] as number;
    const bound = place === undefined ? range >>> 1 : (range >>> 11) * zero;
    const one = code >= bound;
    if (one) code -= bound;
    range = one && place !== undefined ? range - bound : bound;
    if (place !== undefined) odds[place] = one ? zero - (zero >> 5) : zero + ((2048 - zero) >> 5);
    return Number(one);
  };
  const tree = (root: number, bits: number, lowestFirst = false) => {
    let [node, reversed] = [1, 0];
    for (let k = 0; k < bits; k++) {
      node = node * 2 + bit(root + node);
      reversed |= (node & 1) << k;
    }
    return lowestFirst ? reversed : node - (1 << bits);
  };
  const length = (root: number, phase: number) =>
    !bit(root)
      ? 2 + tree(root + 8 + phase * 8, 3)
      : !bit(root + 1)
        ? 10 + tree(root + 64 + phase * 8, 3)
        : 18 + tree(root + 256, 8);
  const distance = (count: number) => {
    const slot = tree(DISTANCE_SLOT + Math.min(count - 2, 3) * 64, 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let start = (2 | (slot & 1)) << bits;
    if (slot < 14) return start + tree(DISTANCE_BITS + start - slot, bits, true);
    for (let k = bits - 1; k >= 4; k--) start += bit() << k;
    return start + tree(DISTANCE_ALIGN, 4, true);
  };
  /** Straight after a match, the byte that would have continued it is a hint for as long as it agrees. */
  const literal = (previous: number, hint: number, hinted: boolean) => {
    let node = 1;
    for (let shift = 7; shift >= 0; shift--) {
      const expected = (hint >> shift) & 1;
      node = node * 2 + bit(LITERAL + (previous >> 5) * 768 + (hinted ? 256 << expected : 0) + node);
      hinted &&= (node & 1) === expected;
    }
    return node;
  };

  const recent = [0, 0, 0, 0];
  let state = 0;
  for (let at = 0; at < output.length; ) {
    const [phase, afterLiteral] = [at & 3, state < 7];
    const back = () => output[at - 1 - (recent[0] as number)] ?? 0;
    let count = 1;
    if (!bit(IS_MATCH + state * 4 + phase)) {
      output[at] = literal(output[at - 1] ?? 0, back(), !afterLiteral);
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      at++;
      continue;
    }
    if (bit(IS_REPEAT + state)) {
      let which = 0;
      while (which < 3 && bit(WHICH_REPEAT + which * 12 + state)) which++;
      recent.unshift(...recent.splice(which, 1));
      if (which || bit(IS_LONG_REPEAT + state * 4 + phase)) count = length(REPEAT_LENGTH, phase);
      state = !afterLiteral ? 11 : count > 1 ? 8 : 9;
    } else {
      count = length(LENGTH, phase);
      recent.unshift(distance(count));
      recent.pop();
      state = afterLiteral ? 7 : 10;
    }
    for (; count > 0; count--, at++) output[at] = back();
  }
  return output;
}
