import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { PAGE_ICONS } from "../src/common/pageIcons.ts";

const MODULE = "virtual:icons";
const CONTENT_ICONS = new URL("../../src/dicewright/core/icons.txt", import.meta.url);

/** Bundles only the icons that the page uses or that content may name. */
export function icons(): Plugin {
  return {
    name: "icons",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const all = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json").icons;
      const names = [...PAGE_ICONS, ...readFileSync(CONTENT_ICONS, "utf8").trim().split(/\s+/)];
      const bodies = names.map((name) => [
        name,
        all[name]?.body ?? this.error(`@iconify-json/game-icons has no icon named "${name}"`),
      ]);
      return `export default ${JSON.stringify(Object.fromEntries(bodies))}`;
    },
  };
}
