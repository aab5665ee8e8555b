import { scatter } from "../../common/geometry";
import { distance } from "../../table/camera";
import type { View } from "../../wire";
import type { Square } from "../geometry";

type Tiles = View["tiles"];

const TORCH_SPACING = 5;
const AROUND: Square[] = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [-1, 0],
  [1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
];

function spacedOut(squares: Square[]): Square[] {
  const kept: Square[] = [];
  for (const square of squares) {
    if (kept.every((other) => distance(square, other) >= TORCH_SPACING)) kept.push(square);
  }
  return kept;
}

/** Where the scenery goes. None of it bears on play. */
export function decorate(tiles: Tiles) {
  const all = tiles.flatMap((row, y) => row.map((_, x): Square => [x, y]));
  const tileAt = ([x, y]: Square) => tiles[y]?.[x] ?? "wall";
  const isWall = (square: Square) => tileAt(square) === "wall";
  const around = ([x, y]: Square) => AROUND.map(([dx, dy]): Square => [x + dx, y + dy]);
  const every = (tile: Tiles[0][0]) => all.filter((square) => tileAt(square) === tile);
  const walls = every("wall");
  const faces = walls.filter(([x, y]) => !isWall([x, y + 1]));
  const otherEdges = walls.filter(
    ([x, y]) => !isWall([x, y - 1]) || !isWall([x - 1, y]) || !isWall([x + 1, y]),
  );
  const torches = spacedOut([
    ...faces.filter(([x, y]) => tileAt([x, y + 1]) === "floor"),
    ...otherEdges,
  ]);
  const lit = new Set(torches.map(String));
  const unlit = faces.filter((square) => !lit.has(String(square)));
  const isInlaid = (square: Square) =>
    ["floor", "obstacle"].includes(tileAt(square)) &&
    around(square).every((near) => !isWall(near) && tileAt(near) !== "sludge");
  const floor = every("floor");
  return {
    open: all.filter((square) => !isWall(square)),
    walls,
    deepWalls: walls.filter((square) => around(square).every(isWall)),
    faces,
    torches,
    drains: unlit.filter(([x, y]) => tileAt([x, y + 1]) === "sludge"),
    niches: unlit.filter(([x, y]) => tileAt([x, y + 1]) !== "sludge" && x % 2 === 0),
    mosaic: all.filter(isInlaid),
    scars: all.filter((square) => isInlaid(square) && scatter(square, 1) < 0.22),
    sludge: every("sludge"),
    obstacles: every("obstacle"),
    exits: every("exit"),
    stains: floor.filter((square) => scatter(square, 2) < 0.1),
    bones: floor.filter((square) => !isInlaid(square) && scatter(square, 3) < 0.04),
    doors: [...every("door"), ...every("open_door")].map(([x, y]) => ({
      square: [x, y] as Square,
      isOpen: tileAt([x, y]) === "open_door",
      isUpright: isWall([x, y - 1]) && isWall([x, y + 1]),
    })),
  };
}

export type Decor = ReturnType<typeof decorate>;
