import { defineConfig } from "vite";
import { icons } from "./tools/icons.ts";

/** The script and the style that go inside an HTML report, with every font and picture inlined. */
export default defineConfig({
  plugins: [icons()],
  build: {
    outDir: "../src/dicewright/server/static/report",
    emptyOutDir: true,
    lib: {
      entry: "src/report/main.tsx",
      name: "report",
      formats: ["iife"],
      fileName: () => "report.js",
      cssFileName: "report",
    },
  },
});
