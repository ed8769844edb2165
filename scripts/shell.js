import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/** @type {(command: string, args: string[], options?: Options) => ReturnType<typeof spawnSync>} */
const spawn = (command, args, options) =>
  // On Windows, npm and npx are batch files, which need a shell.
  spawnSync(command, args, {
    cwd: root,
    stdio: "inherit",
    shell: process.platform === "win32" && /^np[mx]$/.test(command),
    ...options,
  });

/** @type {(command: string, args: string[], options?: Options) => boolean} */
export const succeeds = (command, args, options) => spawn(command, args, options).status === 0;

/** @type {(command: string, args: string[], options?: Options) => string} */
export function run(command, args, options) {
  const { status, error, stdout } = spawn(command, args, options);
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed`, { cause: error });
  return String(stdout ?? "").trim();
}

/** @type {(command: string, args: string[], options?: Options) => string} */
export const output = (command, args, options) =>
  run(command, args, { stdio: ["ignore", "pipe", "inherit"], maxBuffer: 2 ** 28, ...options });
