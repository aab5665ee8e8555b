/** Which squares each tool paints. */

import { ARROWS } from "../../../common/geometry";
import { type Square, squareAt } from "../../../sewerscum/geometry";
import { clamp, type Point } from "../../../table/camera";
import type { Hold } from "../hands";
import type { Rows } from "./mapText";
import type { Plan } from "./plan";

export type Dab = [Square, string];
type Stroke = (plan: Plan, hold: Hold, symbol: string) => Dab[];

const dabs = (squares: Square[], symbol: string) => squares.map((square): Dab => [square, symbol]);

function onMap({ size }: Plan, at: Point): Square {
  return squareAt([clamp(at[0], 0, size[0] - 1), clamp(at[1], 0, size[1] - 1)]);
}

/** Each square shares a side with the last, so that a wall has no chinks and a passage no kinks. */
function joining([x, y]: Square, to: Square): Square[] {
  const [wide, tall] = [Math.abs(to[0] - x), Math.abs(to[1] - y)];
  const squares: Square[] = [[x, y]];
  for (let across = 0, down = 0; across + down < wide + tall; ) {
    if ((across + 0.5) * tall < (down + 0.5) * wide) across++;
    else down++;
    squares.push([x + across * Math.sign(to[0] - x), y + down * Math.sign(to[1] - y)]);
  }
  return squares;
}

export function block([left, top]: Square, [right, bottom]: Square): Square[] {
  const squares: Square[] = [];
  for (let y = Math.min(top, bottom); y <= Math.max(top, bottom); y++) {
    for (let x = Math.min(left, right); x <= Math.max(left, right); x++) squares.push([x, y]);
  }
  return squares;
}

function flooded(plan: Plan, start: Square): Square[] {
  const symbol = plan.symbolAt(start);
  const [squares, seen] = [[start], new Set([start[1] * plan.size[0] + start[0]])];
  const ways = Object.values(ARROWS);
  for (const [x, y] of squares) {
    for (const [dx, dy] of ways) {
      const next: Square = [x + dx, y + dy];
      const number = next[1] * plan.size[0] + next[0];
      if (plan.holds(next) && !seen.has(number) && plan.symbolAt(next) === symbol) {
        seen.add(number);
        squares.push(next);
      }
    }
  }
  return squares;
}

export const STROKES = {
  brush: (_, { trail }, symbol) =>
    trail.flatMap((at, index) =>
      dabs(joining(squareAt(trail[index - 1] ?? at), squareAt(at)), symbol),
    ),
  line: (plan, { from, to }, symbol) => dabs(joining(onMap(plan, from), onMap(plan, to)), symbol),
  rectangle: (plan, { from, to }, symbol) =>
    dabs(block(onMap(plan, from), onMap(plan, to)), symbol),
  /** A door in a wall that the room shares is left there. */
  room(plan, { from, to }) {
    const ends = [onMap(plan, from), onMap(plan, to)] as const;
    const [wall, floor] = [plan.symbolFor("wall"), plan.symbolFor("floor")];
    return block(...ends).flatMap((square): Dab[] => {
      const isEdge = ends.some(([x, y]) => x === square[0] || y === square[1]);
      const isDoorway = isEdge && /door|grate/.test(plan.meaningAt(square)?.tile ?? "");
      return isDoorway ? [] : [[square, isEdge ? wall : floor]];
    });
  },
  fill: (plan, { to }, symbol) =>
    plan.holds(squareAt(to)) ? dabs(flooded(plan, squareAt(to)), symbol) : [],
} satisfies Record<string, Stroke>;

/** Rows that don't change stay the same objects. A short row is made up with wall to reach a dab. */
export function painted(plan: Plan, stroke: Dab[]): Rows {
  const [rows, wall] = [[...plan.rows], plan.symbolFor("wall")];
  for (const [square, symbol] of stroke) {
    const [x, y] = square;
    let row = rows[y];
    if (!row || !plan.holds(square) || row[x] === symbol) continue;
    if (row === plan.rows[y]) row = rows[y] = [...row];
    while (row.length < x) row.push(wall);
    row[x] = symbol;
  }
  return rows;
}
