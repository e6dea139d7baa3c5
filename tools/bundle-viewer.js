// The HTML report carries its script inside, so the viewer's modules become one file.
import { build } from "esbuild";

await build({
  entryPoints: ["packages/cli/src/reports/html/viewer/main.ts"],
  outfile: "packages/cli/dist/reports/html/viewer.bundle.js",
  bundle: true,
  format: "iife",
  target: "es2022",
  minify: true,
});
