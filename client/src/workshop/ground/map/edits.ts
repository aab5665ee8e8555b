/** What each thing done to a map changes in its file. */

import { isSame, type Square } from "../../../sewerscum/geometry";
import type { Edit } from "../../../wire";
import { listOf, remove, set, valueAt } from "../../documents";
import { appending, pointOf } from "../reading";
import { type Rows, written } from "./mapText";
import type { Plan } from "./plan";
import { type Dab, painted } from "./strokes";

/** Where what stood on a square goes: nowhere, if it is gone. */
type Fate = (square: Square) => Square | undefined;

/** Features and what levers open follow their squares. The last go first, so indices hold. */
function following(plan: Plan, fate: Fate): Edit[] {
  const edits = plan.features.toReversed().flatMap(({ place, at, opens }) => {
    const [to, opened] = [fate(at), opens.map(fate).filter((square) => square !== undefined)];
    if (!to) return [remove(place)];
    return [
      ...(isSame(to, at) ? [] : [set([...place, "at"], to)]),
      ...(`${opened}` === `${opens}` ? [] : [set([...place, "opens"], opened)]),
    ];
  });
  const gone = edits.filter(({ op }) => op === "remove").length;
  return gone && gone === listOf(plan.document.features).length ? [remove(["features"])] : edits;
}

function redrawing(plan: Plan, rows: Rows, fate: Fate): Edit[] {
  if (rows.every((row, y) => row === plan.rows[y])) return [];
  return [set(["map"], written(rows, plan.text)), ...following(plan, fate)];
}

/** A feature that is painted over goes, unless one kind of barrier only becomes another. */
export function painting(plan: Plan, stroke: Dab[]): Edit[] {
  const rows = painted(plan, stroke);
  return redrawing(plan, rows, ([x, y]) => {
    const [was, is] = [plan.meaningAt([x, y]), plan.meaningOf(rows[y]?.[x])];
    const isKept = was === is || (is?.is_barrier && was?.is_barrier);
    return isKept || (is?.is_feature && !was?.is_feature) ? [x, y] : undefined;
  });
}

/** A door leaves wall behind it, if that is what it was set in. */
export function lifting(plan: Plan, [x, y]: Square): Dab {
  const isWall = (dx: number, dy: number) => plan.meaningAt([x + dx, y + dy])?.tile === "wall";
  const isSetIn = (isWall(-1, 0) && isWall(1, 0)) || (isWall(0, -1) && isWall(0, 1));
  const isDoor = plan.meaningAt([x, y])?.tile.endsWith("door");
  return [[x, y], plan.symbolFor(isDoor && isSetIn ? "wall" : "floor")];
}

export function carrying(plan: Plan, from: Square, to: Square): Dab[] {
  if (isSame(from, to) || !plan.holds(to)) return [];
  return [lifting(plan, from), [to, plan.symbolAt(from) as string]];
}

export function movingFitting(plan: Plan, from: Square, to: Square): Edit[] {
  return redrawing(plan, painted(plan, carrying(plan, from, to)), (square) =>
    isSame(square, from) ? to : isSame(square, to) ? undefined : square,
  );
}

export function togglingOpened(plan: Plan, lever: Square, barrier: Square): Edit[] {
  const feature = plan.featureAt(lever);
  if (!feature) return [appending(plan.document, ["features"], { at: lever, opens: [barrier] })[0]];
  const others = feature.opens.filter((square) => !isSame(square, barrier));
  const opens = others.length < feature.opens.length ? others : [...others, barrier];
  return [set([...feature.place, "opens"], opens)];
}

/** The old squares move by `shift`, and new ones are wall. A figure that is cut off is kept. */
export function resizing(plan: Plan, [width, height]: Square, shift: Square): Edit[] {
  const wall = plan.symbolFor("wall");
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => plan.symbolAt([x - shift[0], y - shift[1]]) ?? wall),
  );
  const moved = ([x, y]: Square): Square => [x + shift[0], y + shift[1]];
  const figures = plan.figures.flatMap(({ place }) => {
    const at = pointOf(valueAt(plan.document, [...place, "at"]));
    return at && !isSame(at, moved(at)) ? set([...place, "at"], moved(at)) : [];
  });
  const features = following(plan, (square) => {
    const [x, y] = moved(square);
    return rows[y]?.[x] || !plan.holds(square) ? [x, y] : undefined;
  });
  return [set(["map"], written(rows, plan.text, shift)), ...figures, ...features];
}
