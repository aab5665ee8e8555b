import type { ComponentChildren } from "preact";
import { counted, spoken } from "../common/words";
import type { PrintedMap } from "../wire";
import { Ground, multiples, Shading } from "./Ground";
import { Leaf, Listed, Scroll } from "./pages";
import { TILE_BORDER, type Tile, type Tiling } from "./paper";
import { GLYPHS } from "./squares";

const PLAN_INCHES = 7;
const AXIS_INCHES = 0.25;
const MOST_AXIS_NUMBERS = 32;
const SQUARE = { left: 0, top: 0, width: 1, height: 1 };
const SHADINGS = [
  ["solid", "impassable"],
  ["dense", "good cover"],
  ["light", "bad cover"],
] as const;

function Legend({ map }: { map: PrintedMap }) {
  const kinds = new Set([...(map.squares?.flat() ?? []), ...map.areas.map((area) => area.shading)]);
  const entry = (kind: string, name: string, drawing: ComponentChildren) =>
    kinds.has(kind) && (
      <li key={kind}>
        <svg viewBox="0 0 100 100" fill="none" stroke="#000" stroke-width="3" aria-hidden="true">
          {drawing}
          <rect width="100" height="100" />
        </svg>
        {name}
      </li>
    );
  return (
    <ul class="map-legend">
      {Object.entries(GLYPHS).map(([kind, path]) =>
        entry(kind, spoken(kind), <path d={`M0 0${path}`} />),
      )}
      {SHADINGS.map(([kind, name]) =>
        entry(kind, name, <Shading shading={kind} box={SQUARE} gap={30} />),
      )}
    </ul>
  );
}

/** The whole map on one page: with its pages outlined, or else with its secrets. */
function Plan({ map, tiles }: { map: PrintedMap; tiles?: Tile[] }) {
  const pen = Math.max(1.01, Math.max(map.width, map.height) / PLAN_INCHES);
  const axis = AXIS_INCHES * 100 * pen;
  const [width, height] = [map.width * 100 + 1.5 * axis, map.height * 100 + 1.5 * axis];
  const step = map.squares ? Math.ceil(Math.max(map.width, map.height) / MOST_AXIS_NUMBERS) : 6;
  const [last, middle] = map.squares ? [1, 50] : [0, 0];
  return (
    <>
      <svg
        class="printed-plan"
        role="img"
        aria-label="A plan of the whole map"
        viewBox={`${-axis} ${-axis} ${width} ${height}`}
        style={{ width: `${width / pen / 100}in`, fontSize: 10 * pen }}
      >
        <Ground map={map} box={{ ...map, left: 0, top: 0 }} pen={pen} showsSecrets={!tiles} />
        <rect width={map.width * 100} height={map.height * 100} stroke-width={pen} />
        {multiples(step, 0, map.width - last).map((x) => (
          <text key={x} x={x * 100 + middle} y={-axis / 2}>
            {x}
          </text>
        ))}
        {multiples(step, 0, map.height - last).map((y) => (
          <text key={y} x={-axis / 2} y={y * 100 + middle}>
            {y}
          </text>
        ))}
        {tiles?.map((tile) => (
          <g
            key={tile.label}
            class="plan-tile"
            transform={`translate(${tile.left * 100} ${tile.top * 100})`}
          >
            <rect width={tile.width * 100} height={tile.height * 100} stroke-width={pen} />
            <text x={3 * pen} y={9 * pen} stroke-width={4 * pen}>
              {tile.label}
            </text>
          </g>
        ))}
      </svg>
      <Legend map={map} />
    </>
  );
}

function MapTile({ map, tile, tiling }: { map: PrintedMap; tile: Tile; tiling: Tiling }) {
  const border = TILE_BORDER * 100;
  const [width, height] = [tile.width * 100, tile.height * 100];
  const [across, down] = (tiling.isTurned ? [height, width] : [width, height]).map(
    (length) => length + 2 * border,
  ) as [number, number];
  const beside = (dx: number, dy: number) =>
    tiling.tiles.find(({ column, row }) => column === tile.column + dx && row === tile.row + dy);
  const corners = [0, width].flatMap((x) => [0, height].map((y) => `M${x - 16} ${y}h32m-16-16v32`));
  const edges = [
    { next: beside(0, -1), place: `translate(${width / 2} -10)` },
    { next: beside(0, 1), place: `translate(${width / 2} ${height + 10})` },
    { next: beside(-1, 0), place: `translate(-10 ${height / 2}) rotate(-90)` },
    { next: beside(1, 0), place: `translate(${width + 10} ${height / 2}) rotate(90)` },
  ];
  return (
    <Leaf heading={`Map ${tile.label}`} isToScale>
      <svg
        class="map-tile"
        role="img"
        aria-label={`Page ${tile.label} of the map`}
        viewBox={`${-border} ${-border} ${across} ${down}`}
        style={{ width: `${across / 100}in`, height: `${down / 100}in` }}
      >
        <g transform={tiling.isTurned ? `translate(${height} 0) rotate(90)` : undefined}>
          <svg
            width={width}
            height={height}
            viewBox={`${tile.left * 100} ${tile.top * 100} ${width} ${height}`}
            aria-hidden="true"
          >
            <Ground map={map} box={tile} pen={1} />
          </svg>
          <rect width={width} height={height} />
          <path d={corners.join("")} stroke="#000" />
          {edges.map(
            ({ next, place }) =>
              next && (
                <text key={place} transform={place}>
                  joins {next.label}
                </text>
              ),
          )}
        </g>
      </svg>
    </Leaf>
  );
}

export function TiledMap({ map, tiling }: { map: PrintedMap; tiling: Tiling }) {
  return (
    <>
      <Leaf heading="How the map fits together">
        <Plan map={map} tiles={tiling.tiles} />
        <p>
          The map is {map.width} by {map.height} inches, on {counted(tiling.tiles.length, "page")}.
          Print at 100%, and measure the one-inch rule on the first. Cut each along its frame, and
          lay them out as above, with the crosses at their corners meeting.
          {map.squares && " A page that would be all rock is left out."}
        </p>
      </Leaf>
      {tiling.tiles.map((tile) => (
        <MapTile key={tile.label} map={map} tile={tile} tiling={tiling} />
      ))}
    </>
  );
}

export function MapKey({ map }: { map: PrintedMap }) {
  return (
    <Scroll heading={map.key_title}>
      <p>{map.key_text}</p>
      <Plan map={map} />
      {map.key.map((table) => (
        <Listed key={table.title} table={table} />
      ))}
    </Scroll>
  );
}
