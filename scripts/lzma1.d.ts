// The package gives its sources as its types, and they fail this project's stricter checks.
export function compress(data: Uint8Array, level: number): Uint8Array;
