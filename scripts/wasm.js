// Builds the crate into build/<variant>: bindings, their types, and the packed wasm.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { WASM_TARGET } from "./setup.js";
import { output, root, run } from "./shell.js";

const FEATURES = { full: [], embed: ["--no-default-features"] };

/** @param {keyof typeof FEATURES} variant */
export function buildWasm(variant) {
  // Panic messages name source files; this keeps the builder's home folder out of them.
  const remap = JSON.stringify([`--remap-path-prefix=${homedir()}=~`]);
  const target = ["--target", WASM_TARGET, "--config", `target.${WASM_TARGET}.rustflags=${remap}`];
  run("cargo", ["build", "--locked", "--lib", "--profile", "wasm", ...target, ...FEATURES[variant]]);
  const { target_directory } = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version=1"]));
  const compiled = join(target_directory, WASM_TARGET, "wasm/predict_the_winner.wasm");

  const folder = join(root, "build", variant);
  const packed = join(folder, "packed.js");
  const inputs = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)));
  const stamp = `// ${inputs.digest("hex")}\n`;
  if (existsSync(packed) && readFileSync(packed, "utf8").startsWith(stamp)) return;

  run("cargo", ["run", "--locked", "--quiet", "--package", "bindgen", "--", compiled, folder]);
  const wasm = join(folder, "core_bg.wasm");
  const wasmOpt = join(root, "node_modules/binaryen/bin/wasm-opt");
  // Rust's stack ends at address 0, so the lowest addresses are unused, and offsets can be folded into loads.
  const passes = [
    "--low-memory-unused",
    "--zero-filled-memory",
    "-Oz",
    "--converge",
    "--strip-debug",
    "--strip-producers",
  ];
  run(process.execPath, [wasmOpt, ...passes, wasm, "-o", wasm]);
  // Base64 hides repeats from gzip. Deflating first makes the served file a quarter smaller.
  const text = deflateRawSync(readFileSync(wasm), { level: 9 }).toString("base64");
  writeFileSync(join(folder, "packed.d.ts"), "export const packed: string;\n");
  writeFileSync(packed, `${stamp}export const packed = "${text}";\n`);
}
