import "../../../sewerscum/board/board.css";
import { useMemo } from "preact/hooks";
import { Icon } from "../../../common/Icon";
import { Pin, Scaled } from "../../../doubletime/board/Scaled";
import { Rim } from "../../../sewerscum/board/Figure";
import {
  area,
  line,
  middleOf,
  placed,
  type Square,
  squareAt,
  UNIT,
} from "../../../sewerscum/geometry";
import { type Framing, type Point, SQUARES } from "../../../table/camera";
import { Viewport } from "../../../table/Viewport";
import { tableOf } from "../../documents";
import { MistakePin } from "../controls";
import { KEYS_HINT, useHands } from "../hands";
import { numberOf } from "../reading";
import { type Desk, TOOLS } from "./desk";
import { MapArt } from "./MapArt";
import type { MapMistake, Plan, Standing } from "./plan";
import { painted } from "./strokes";

/** The whole map is in sight at first, with room beside it for a figure that has fallen off. */
const FRAMING: Framing = { ...SQUARES, readable: 0, greatest: 110, margin: 1 };
const LINKING = "Click each door, grate or channel that the lever opens. Escape when done.";

function Token({ plan, figure, look }: { plan: Plan; figure: Standing; look: string }) {
  const { side, facing, icon, name } = figure;
  const at = plan.shown(figure.at);
  const rules = tableOf(plan.document.rules);
  const view = {
    front_arc: numberOf(rules.front_arc, plan.palette.front_arc),
    flank_arc: numberOf(rules.flank_arc, plan.palette.flank_arc),
  };
  return useMemo(
    () => (
      <g class={`side-${side} ${look}`} transform={placed(at)} data-square={`${at}`}>
        <title>{name}</title>
        <circle class="base" r="45" />
        <circle r="40" fill="url(#dome)" />
        <g transform={`rotate(${(facing * 360) / plan.palette.compass.length})`}>
          <Rim view={view} />
        </g>
        <Icon name={icon} size={60} />
      </g>
    ),
    [side, facing, icon, name, look, `${at}`, view.front_arc, view.flank_arc],
  );
}

function Links({ plan, square }: { plan: Plan; square: Square | undefined }) {
  const chosen = square && plan.featureAt(square);
  return plan.features.flatMap((feature) =>
    feature.opens.length
      ? [
          <path
            key={feature.place[1]}
            class={feature === chosen ? "link chosen" : "link"}
            d={feature.opens.map((at) => line([feature.at, at]) + area([at])).join("")}
          />,
        ]
      : [],
  );
}

function described(plan: Plan, square: Square): string {
  const name = plan.featureAt(square)?.name || plan.meaningAt(square)?.name;
  const things = [name ?? "Not a square that the game knows", plan.figureAt(square)?.name];
  return `[${square.join(", ")}] ${things.filter(Boolean).join(" · ")}`;
}

export function MapStage(props: { desk: Desk; mistakes: MapMistake[]; sought: Point | undefined }) {
  const { desk, mistakes, sought } = props;
  const { plan, handling } = desk;
  const chosen = desk.figure ? plan.shown(desk.figure.at) : desk.square;
  const start = middleOf(chosen ?? [0, 0]);
  const { gestures, hold, pointer, keyed } = useHands(handling, plan.size, start);
  const sketch = useMemo(() => hold && handling.sketch(hold), [hold, plan]);
  const rows = useMemo(() => painted(plan, sketch?.stroke ?? []), [sketch, plan]);
  const viewBox = `0 0 ${plan.size[0] * UNIT} ${plan.size[1] * UNIT}`;
  const pointed = pointer && plan.holds(pointer) ? squareAt(pointer) : undefined;

  const span = (axis: 0 | 1) =>
    hold && Math.abs(squareAt(hold.to)[axis] - squareAt(hold.from)[axis]) + 1;
  const figures = useMemo(
    () => (
      <svg class="pieces" viewBox={viewBox} aria-label="Figures">
        <Links plan={plan} square={desk.square} />
        {plan.figures.map((figure) => (
          <Token
            key={`${figure.place}`}
            {...{ plan, figure }}
            look={figure === desk.figure ? "figure selected" : "figure"}
          />
        ))}
      </svg>
    ),
    [plan, desk.figure, desk.square],
  );
  return (
    <>
      <div class="stage">
        <Viewport
          label={`The map. ${KEYS_HINT}`}
          extent={plan.size}
          framing={FRAMING}
          focus={keyed ?? sought}
          gestures={gestures}
          card={{ avoids: undefined, content: null }}
        >
          {useMemo(
            () => (
              <MapArt plan={plan} rows={rows} isHeld={!!hold} />
            ),
            [rows],
          )}
          {figures}
          <svg class="pieces" viewBox={viewBox} aria-hidden="true">
            {sketch?.figure && <Token plan={plan} figure={sketch.figure} look="ghost" />}
          </svg>
          <Scaled class="drawing-marks" viewBox={`0 0 ${plan.size.join(" ")}`}>
            {chosen && <rect class="chosen" x={chosen[0]} y={chosen[1]} width="1" height="1" />}
            {mistakes.map(
              ({ at }, index) =>
                at && (
                  <g key={index} data-mistake={`${at}`}>
                    <rect class="wrong" x={at[0]} y={at[1]} width="1" height="1" />
                    <Pin at={[at[0] + 0.5, at[1]]}>
                      <MistakePin number={index + 1} />
                    </Pin>
                  </g>
                ),
            )}
            {pointed && <rect class="pointer" x={pointed[0]} y={pointed[1]} width="1" height="1" />}
          </Scaled>
        </Viewport>
      </div>
      <footer>
        <span>{desk.lever ? LINKING : TOOLS[desk.tool].hint}</span>
        <output aria-live={keyed ? "polite" : "off"}>
          {hold && sketch?.stroke && `${span(0)} × ${span(1)} · `}
          {pointed && described(plan, pointed)}
        </output>
      </footer>
    </>
  );
}
