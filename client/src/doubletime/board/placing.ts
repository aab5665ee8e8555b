import type { Point } from "../../table/camera";
import type { BattleView } from "../../wire";
import { type Box, boxOf, INCH } from "../geometry";
import { markersOf } from "../Markers";
import type { Unit } from "../scene";

export interface Place {
  at: Point;
  hasName: boolean;
}

/** The banner's measures in pixels, as board.css draws it. */
const PIXELS = { height: 16, plain: 31, marker: 17, letter: 4.7, gap: 2 };
/** The side of a cell of the grid that records what is covered, in pixels. */
const CELL = 5;
const COVERING = { model: 1, banner: 4 };
/** A banner keeps its name if it would hide no more cells of models than this. */
const TOLERATED = 5;

/** What lies on each part of the table, so that finding room doesn't grow with the unit count. */
class Clutter {
  private cells = new Map<number, number>();

  constructor(private cell: number) {}

  add(box: Box, weight: number): void {
    this.visit(box, (key) => this.cells.set(key, weight));
  }

  under(box: Box): number {
    let sum = 0;
    this.visit(box, (key) => {
      sum += this.cells.get(key) ?? 0;
    });
    return sum;
  }

  private visit({ left, top, right, bottom }: Box, each: (key: number) => void): void {
    const index = (length: number) => Math.round(length / this.cell);
    for (let y = index(top); y < index(bottom); y++) {
      for (let x = index(left); x < index(right); x++) each(y * 16384 + x);
    }
  }
}

/** Puts each banner beside its unit where it hides least. It drops the name if there is no room. */
export function placeBanners(units: Unit[], view: BattleView, scale: number): Map<number, Place> {
  const clutter = new Clutter(CELL / scale);
  const objectives = view.objectives.map(({ at }) => ({ at, radius: INCH }));
  for (const disc of [...units.flatMap((unit) => unit.bases), ...objectives]) {
    clutter.add(boxOf([disc]), COVERING.model);
  }

  function best(unit: Unit, hasName: boolean) {
    const name = hasName ? PIXELS.gap * 2 + unit.name.length * PIXELS.letter : 0;
    const halfWidth = (PIXELS.plain + name + markersOf(unit).length * PIXELS.marker) / scale / 2;
    const halfHeight = PIXELS.height / scale / 2;
    const { left, top, right, bottom } = boxOf(unit.bases);
    const [x, y, gap] = [(left + right) / 2, (top + bottom) / 2, PIXELS.gap / scale];
    const [above, below] = [top - halfHeight - gap, bottom + halfHeight + gap];
    const rows = y < view.depth / 2 ? [above, below] : [below, above];
    const spots: Point[] = [
      ...[x, left + halfWidth, right - halfWidth].flatMap((at) =>
        rows.map((row): Point => [at, row]),
      ),
      [right + halfWidth + gap, y],
      [left - halfWidth - gap, y],
      [x, y],
    ];
    const within = (at: number, least: number, length: number) =>
      Math.min(Math.max(at, least - INCH), length - least + INCH);
    const choices = spots.map((spot, order) => {
      const at: Point = [
        within(spot[0], halfWidth, view.width),
        within(spot[1], halfHeight, view.depth),
      ];
      const box = {
        left: at[0] - halfWidth,
        top: at[1] - halfHeight,
        right: at[0] + halfWidth,
        bottom: at[1] + halfHeight,
      };
      return { at, box, hasName, cost: clutter.under(box) + order / 3 };
    });
    return choices.reduce((a, b) => (b.cost < a.cost ? b : a));
  }

  const places = new Map<number, Place>();
  for (const unit of units.toSorted((a, b) => b.bases.length - a.bases.length)) {
    const named = best(unit, true);
    const place = named.cost <= TOLERATED ? named : best(unit, false);
    clutter.add(place.box, COVERING.banner);
    places.set(unit.id, place);
  }
  return places;
}
