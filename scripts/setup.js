// Gets what a fresh clone lacks. It runs before the npm packages exist, so it imports none.

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { output, root, run, succeeds } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** @param {string} path */
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

export function setUp() {
  if (!succeeds("cargo", ["--version"], { stdio: "ignore" })) {
    console.error("Rust is missing. Install it from https://rustup.rs and run this again.");
    process.exit(1);
  }
  if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
    run("npm", ["ci", "--ignore-scripts", "--include=dev"]);
  }
  if (!existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]))) {
    run("rustup", ["target", "add", WASM_TARGET]);
  }
}
