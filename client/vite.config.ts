import { defineConfig } from "vite";
import { icons } from "./tools/icons.ts";

export default defineConfig({
  plugins: [icons()],
  build: {
    outDir: "../src/dicewright/server/static",
    emptyOutDir: true,
    // The server's content security policy allows no font from a data: address.
    assetsInlineLimit: 0,
  },
});
