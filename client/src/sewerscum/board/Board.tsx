import "./board.css";
import "./effects.css";
import { type Playback, prefersStillness } from "../../table/playback";
import { Viewport } from "../../table/Viewport";
import { middleOf, UNIT } from "../geometry";
import { OddsCard } from "../OddsCard";
import type { Orders } from "../orders";
import { type Cast, isFallen, type Sewerscum } from "../scene";
import { Effect } from "./Effect";
import { Figure } from "./Figure";
import { FloorMarks, TargetMarks } from "./Marks";
import { Terrain } from "./Terrain";

interface Props {
  playback: Playback<Sewerscum>;
  cast: Cast;
  orders: Orders;
}

/** The terrain is painted once. What changes is drawn on a layer of its own above it. */
export function Board({ playback, cast, orders }: Props) {
  const { scene, beats, latest } = playback;
  const [columns, rows] = [scene.tiles[0]?.length ?? 1, scene.tiles.length];
  const viewBox = `0 0 ${columns * UNIT} ${rows * UNIT}`;
  const figures = [...cast.values()]
    .filter(({ token }) => token.state !== "gone")
    .sort((a, b) => Number(isFallen(b.token)) - Number(isFallen(a.token)));
  const beat = playback.isPlaying && !prefersStillness() ? beats.at(-1) : undefined;
  const struck = beat?.event.kind === "attacked" ? cast.get(beat.event.target) : undefined;
  const focus = (struck ?? orders.selected ?? (beats.length ? undefined : figures[0]))?.token
    .square;
  return (
    <Viewport
      label="The board. Arrow keys point, Enter orders, P pins the preview."
      extent={[columns, rows]}
      focus={focus && middleOf(focus)}
      gestures={orders.gestures}
      card={{ avoids: orders.anchor, content: <OddsCard orders={orders} cast={cast} /> }}
    >
      <Terrain tiles={scene.tiles} viewBox={viewBox} />
      <svg class="pieces" viewBox={viewBox} aria-label="Figures">
        <FloorMarks orders={orders} cast={cast} view={latest.view} />
        {figures.map((sheet) => (
          <Figure
            key={sheet.token.id}
            sheet={sheet}
            view={latest.view}
            beat={beat}
            struck={struck?.token}
            isSelected={sheet.token.id === orders.command?.figure}
          />
        ))}
        <TargetMarks orders={orders} cast={cast} view={latest.view} />
        {beats.map((each) => (
          <Effect key={each.number} beat={each} cast={cast} />
        ))}
      </svg>
    </Viewport>
  );
}
