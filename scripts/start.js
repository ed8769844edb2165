import { join, sep } from "node:path";
import { setUp } from "./setup.js";
import { root } from "./shell.js";

setUp();
const { createServer } = await import("vite");
const { buildWasm } = await import("./wasm.js");
const { bundleEmbed, pageConfig, servedKit } = await import("./bundles.js");

await buildWasm("full");
await buildWasm("code");
const config = pageConfig(bundleEmbed);
const server = await createServer({
  ...config,
  plugins: [config.plugins, servedKit],
  mode: "development",
  logLevel: "info",
  optimizeDeps: { entries: "index.html" },
  server: {
    host: process.argv.includes("--host") || undefined,
    watch: { ignored: [join(root, "target/**"), join(root, "dist/**")] },
  },
});

// Vite sees the rebuilt wasm as a changed module, and reloads the page.
server.watcher.on("all", async (_, file) => {
  if (!file.startsWith(join(root, "src") + sep)) return;
  try {
    await buildWasm("full");
  } catch {
    const message = "The Rust code does not compile. The terminal has the errors.";
    server.ws.send({ type: "error", err: { message, stack: "" } });
  }
});
await server.listen();
server.printUrls();
