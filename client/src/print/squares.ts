/** A map of squares in line work, which takes little ink. A square is 100 across. */

import type { Box } from "./paper";

const RIPPLE = "q7-8 14 0t14 0";
const WAVE = RIPPLE.repeat(3);

/** Each starts from its square's top left corner. */
export const GLYPHS: Record<string, string> = {
  wall: "m0 25l25-25m-25 50l50-50m-50 75l75-75m-75 100l100-100m-75 100l75-75m-50 75l50-50m-25 50l25-25",
  sludge: `m14 28${RIPPLE}m14 22${RIPPLE}m-62 24${RIPPLE}`,
  obstacle: "m18 50a32 32 0 1 0 64 0a32 32 0 1 0-64 0m9 0a23 23 0 1 0 46 0a23 23 0 1 0-46 0",
  door: "m26 86v-48a24 24 0 0 1 48 0v48zm16 0v-70m16 0v70m-32-48h48m-48 32h48",
  open_door: "m26 86v-48a24 24 0 0 1 48 0v48m-48 0l16 8v-58l-12-10",
  grate: "m14 14h72v72h-72zm18 0v72m18 0v-72m18 0v72m-54-36h72",
  channel: `m8 20${[WAVE, WAVE, WAVE, WAVE].join("m-84 20")}`,
  lever: "m26 78h48v-10h-48zm24-10l14-34a8 8 0 1 1 1 0.4",
  cache: "m22 76h56v-32q0-16-16-16h-24q-16 0-16 16zm0-28h56m-33-4h10v14h-10z",
  exit: "m22 80h56v-60h-14v15h-14v15h-14v15h-14z",
  goal: "m50 20l8 22h23l-18 14l7 23l-20-14l-20 14l7-23l-18-14h23z",
};

const AROUND = [-1, 0, 1];

/** Four paths for any number of squares. Only the rock that borders open ground is hatched. */
export function lineWork(squares: string[][], box: Box) {
  const isOpen = (x: number, y: number) => (squares[y]?.[x] ?? "wall") !== "wall";
  const paths = { grid: "", walls: "", rock: "", glyphs: "" };
  for (let y = box.top - 1; y <= box.top + box.height; y++) {
    for (let x = box.left - 1; x <= box.left + box.width; x++) {
      const corner = `M${x * 100} ${y * 100}`;
      const kind = squares[y]?.[x];
      if (isOpen(x, y) !== isOpen(x - 1, y)) paths.walls += `${corner}v100`;
      if (isOpen(x, y) !== isOpen(x, y - 1)) paths.walls += `${corner}h100`;
      if (kind && kind !== "wall") {
        paths.grid += `${corner}h100v100h-100z`;
        if (GLYPHS[kind]) paths.glyphs += corner + GLYPHS[kind];
      } else if (kind && AROUND.some((dx) => AROUND.some((dy) => isOpen(x + dx, y + dy)))) {
        paths.rock += corner + GLYPHS.wall;
      }
    }
  }
  return paths;
}
