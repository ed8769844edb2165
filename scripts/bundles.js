// The three things that Vite builds: the embed, the page and the package's modules.

import { join } from "node:path";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { listings } from "./listings.js";
import { root } from "./shell.js";
import { buildWasm } from "./wasm.js";

/** @type {import("vite").InlineConfig} */
const common = { root, configFile: false, publicDir: false, logLevel: "warn", mode: "production" };

// The first releases with wasm SIMD, container queries, nested CSS and light-dark().
const target = ["chrome123", "firefox120", "safari17.5"];

/** The text of embed.js. */
export async function bundleEmbed() {
  buildWasm("embed");
  const built = await build({
    ...common,
    plugins: [listings()],
    // Named, so that the dev server too hands out the production build of Lit.
    resolve: {
      conditions: ["browser", "production"],
      alias: [{ find: /^.*\/build\/full\//, replacement: join(root, "build/embed/") }],
    },
    build: {
      target,
      write: false,
      lib: { entry: "www/embed.ts", formats: ["iife"], name: "PredictTheWinner" },
    },
  });
  const [{ output }] = /** @type {[import("vite").Rolldown.RolldownOutput]} */ (built);
  // Only templates have line breaks by now, and none of them needs its indentation.
  const code = output[0].code.replace(/\n +/g, "\n");
  // Without a byte order mark, a page in another encoding would garble the script's words.
  return `\ufeff${code}`;
}

/**
 * Gives the page the text of embed.js for its downloads, and has the dev server serve it.
 * @param {() => string | Promise<string>} embed
 * @returns {import("vite").Plugin}
 */
const embedSource = (embed) => ({
  name: "embed-source",
  resolveId: (id) => (id === "virtual:embed" ? `\0${id}` : undefined),
  load: async (id) =>
    id === "\0virtual:embed" ? `export default ${JSON.stringify(await embed())};` : undefined,
  configureServer({ middlewares, watcher, moduleGraph }) {
    watcher.on("change", () => {
      const stale = moduleGraph.getModuleById("\0virtual:embed");
      if (stale) moduleGraph.invalidateModule(stale);
    });
    middlewares.use("/embed.js", (_, response, fail) => {
      Promise.resolve(embed()).then(
        (code) => response.setHeader("content-type", "text/javascript").end(code),
        fail,
      );
    });
  },
});

/** @type {(embed: () => string | Promise<string>) => import("vite").InlineConfig} */
export const pageConfig = (embed) => ({
  ...common,
  plugins: [listings(), embedSource(embed), viteSingleFile()],
  build: { target, emptyOutDir: false, modulePreload: false },
});

export const bundlePage = (/** @type {string} */ embed) => build(pageConfig(() => embed));

export const bundleModules = () =>
  build({
    ...common,
    plugins: [listings()],
    build: {
      target,
      emptyOutDir: false,
      minify: false,
      cssMinify: true,
      lib: { entry: { index: "www/api/index.ts", element: "www/element.ts" }, formats: ["es"] },
      rolldownOptions: { external: [/^lit/], output: { chunkFileNames: "shared.js" } },
    },
  });
