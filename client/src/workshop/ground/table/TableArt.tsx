import "../../../doubletime/board/board.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Area, Objective } from "../../../doubletime/board/Fixtures";
import { brushOn, MOST_PIXELS_AN_INCH, paintTable } from "../../../doubletime/board/ground";
import { Scaled } from "../../../doubletime/board/Scaled";
import { paintArea } from "../../../doubletime/board/scenery";
import { INCH, middle, minus, polygon } from "../../../doubletime/geometry";
import type { Point } from "../../../table/camera";
import { boxAround } from "./desk";
import type { Look } from "./kinds";
import { inInches, type Layout, type Terrain } from "./layout";

/** How far an area's trees and shadows may hang over its edge. */
const OVERHANG = 1.5 * INCH;
const MOST_PIXELS = 3e5;

/** Scenery on a canvas of its own, painted again only when its shape or look changes. */
export function Scenery(props: { look: Look; outline: Point[]; size: Point; style?: object }) {
  const { look, outline, size, style } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const [width, depth] = inInches(size);
    const pixelsAnInch = Math.min(MOST_PIXELS_AN_INCH, Math.sqrt(MOST_PIXELS / (width * depth)));
    const brush = brushOn(canvas.current as HTMLCanvasElement, [width, depth], pixelsAnInch);
    paintArea(brush, look, outline.map(inInches));
  }, [look, `${outline}`]);
  return <canvas ref={canvas} class={style ? undefined : "swatch"} style={{ ...style }} />;
}

function placedScenery({ look, outline }: Terrain, table: Point, key: string) {
  const { left, top, right, bottom } = boxAround(outline);
  const corner: Point = [left - OVERHANG, top - OVERHANG];
  const size = minus([right + OVERHANG, bottom + OVERHANG], corner);
  const share = (lengths: Point, axis: 0 | 1) => `${(100 * lengths[axis]) / table[axis]}%`;
  const style = {
    left: share(corner, 0),
    top: share(corner, 1),
    width: share(size, 0),
    height: share(size, 1),
  };
  const within = outline.map((at) => minus(at, corner));
  return <Scenery key={key} {...{ look, size, style }} outline={within} />;
}

/** Each area is known by what it says, so that one edit leaves the others' drawings alone. */
function useDrawings({ areas, size }: Layout) {
  const draw = (area: Terrain, key: string) => ({
    scenery: placedScenery(area, size, key),
    outline: <Area key={key} area={area} />,
  });
  const last = useRef(new Map<string, ReturnType<typeof draw>>());
  const drawings: typeof last.current = new Map();
  for (const area of areas.filter(({ outline }) => outline.length > 0)) {
    const key = JSON.stringify([{ ...area, place: null }, size]);
    drawings.set(key, last.current.get(key) ?? draw(area, key));
  }
  last.current = drawings;
  return [...drawings.values()];
}

export function TableArt({ layout }: { layout: Layout }) {
  const { size, ground, range } = layout;
  const [width, depth] = size;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () => paintTable(canvas.current as HTMLCanvasElement, { width, depth, ground, terrain: [] }),
    [width, depth, ground],
  );
  const drawings = useDrawings(layout);
  const objectives = useMemo(
    () =>
      layout.objectives.map(({ name, outline }, index) => (
        <Objective
          key={index}
          objective={{ name, at: middle(outline), range, text: "", holder: null }}
        />
      )),
    [JSON.stringify(layout.objectives), range],
  );
  return (
    <>
      <canvas ref={canvas} class="ground" />
      <div class="drawing-pieces">{drawings.map(({ scenery }) => scenery)}</div>
      <Scaled class="fixtures" viewBox={`0 0 ${width} ${depth}`}>
        {layout.zones.map(
          ({ outline }, side) =>
            outline[0] && <path key={side} class={`zone open side-${side}`} d={polygon(outline)} />,
        )}
        <g>{drawings.map(({ outline }) => outline)}</g>
        {objectives}
      </Scaled>
    </>
  );
}
