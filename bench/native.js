import { join } from "node:path";
import { output, root, run } from "../scripts/shell.js";
import { printFeatures } from "./report.js";

/** Compiles the baselines, and gives a function that times both on a row. */
export function nativeBaselines() {
  const program = join(root, "build/baseline");
  run("cc", ["-O3", "-march=native", "bench/baseline.c", "-o", program]);
  return (nums) => {
    const printed = output(program, [], { input: nums.join(" "), stdio: "pipe" });
    const [rolling, lead, diagonals, sameLead] = printed.split(/\s+/).map(Number);
    if (lead !== sameLead) throw new Error("The baselines disagree.");
    return { rolling, diagonals, lead };
  };
}

export function benchCrate() {
  const lines = output("cargo", ["bench", "--quiet", "--bench", "crate"]).split("\n");
  printFeatures(
    "The crate",
    "µs",
    lines.map((line) => line.split("\t")),
  );
}
