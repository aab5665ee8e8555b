import "./board.css";
import "./effects.css";
import { type Playback, prefersStillness } from "../../table/playback";
import { Viewport } from "../../table/Viewport";
import type { View } from "../../wire";
import { useChart } from "../delve/chart";
import { Dark, Lamplight } from "../delve/Dark";
import { emblemOf } from "../delve/QuestCard";
import { Landmarks, RouteCard, RouteMarks } from "../delve/Route";
import type { Roaming } from "../delve/roaming";
import { middleOf, type Square, UNIT } from "../geometry";
import { OddsCard } from "../OddsCard";
import type { Orders } from "../orders";
import { fightReading, routeReading } from "../reading";
import { type Cast, isAlarm, isFallen, type Sewerscum } from "../scene";
import { Effect } from "./Effect";
import { Figure } from "./Figure";
import { FloorMarks, TargetMarks } from "./Marks";
import { Terrain } from "./Terrain";

interface Props {
  playback: Playback<Sewerscum>;
  view: View;
  cast: Cast;
  orders: Orders;
  /** Between encounters, it takes the place of `orders`. */
  roaming: Roaming | undefined;
}

/** Where the camera should look: at a blow, at whoever walks or is to be ordered, or at a foe. */
function focusOf({ playback, view, cast, orders, roaming }: Props): Square | undefined {
  const event = playback.isPlaying ? playback.beats.at(-1)?.event : undefined;
  const shown = [...cast.values()].filter(({ token }) => token.state === "standing");
  const squareOf = (figure: number | null | undefined) => cast.get(figure ?? -1)?.token.square;
  if (event?.kind === "attacked" && !prefersStillness()) return squareOf(event.target);
  if (event?.kind === "stepped") return event.changed[0]?.square;
  if (event?.kind === "announced" && isAlarm(event))
    return shown.find(({ side }) => side === 1)?.token.square;
  if (roaming) return event ? undefined : (squareOf(roaming.figure) ?? shown[0]?.token.square);
  if (view.quest && event) return undefined;
  return (orders.selected ?? (playback.beats.length ? undefined : shown[0]))?.token.square;
}

/** The terrain is painted once. What changes is drawn on layers of its own above it. */
export function Board(props: Props) {
  const { playback, view, cast, orders, roaming } = props;
  const { scene, beats } = playback;
  const { quest } = view;
  const [columns, rows] = [scene.tiles[0]?.length ?? 1, scene.tiles.length];
  const viewBox = `0 0 ${columns * UNIT} ${rows * UNIT}`;
  const figures = [...cast.values()]
    .filter(({ token }) => token.state !== "gone")
    .sort((a, b) => Number(isFallen(b.token)) - Number(isFallen(a.token)));
  const beat = playback.isPlaying && !prefersStillness() ? beats.at(-1) : undefined;
  const struck = beat?.event.kind === "attacked" ? cast.get(beat.event.target) : undefined;
  const chart = useChart(scene, view);
  const focus = (roaming ?? orders).keyed ?? focusOf(props);
  return (
    <Viewport
      label="The board. Arrow keys point, Enter orders, question mark lists the keys."
      reading={roaming ? routeReading(roaming, view, cast) : fightReading(orders, view, cast)}
      extent={[columns, rows]}
      focus={focus && middleOf(focus)}
      framing={chart.framing}
      gestures={(roaming ?? orders).gestures}
      card={
        roaming
          ? { avoids: roaming.pointed?.square, content: <RouteCard roaming={roaming} /> }
          : { avoids: orders.anchor, content: <OddsCard orders={orders} cast={cast} /> }
      }
    >
      <Terrain tiles={chart.tiles} hasTorches={!quest} viewBox={viewBox} />
      {quest && <Dark tiles={scene.tiles} lit={scene.lit} />}
      <svg class="pieces" viewBox={viewBox} aria-label="Figures">
        {quest && <Lamplight figures={figures} />}
        {roaming ? (
          <RouteMarks roaming={roaming} />
        ) : (
          <FloorMarks orders={orders} cast={cast} view={view} />
        )}
        {quest && roaming && (
          <Landmarks landmarks={quest.landmarks} charted={view.tiles} tiles={scene.tiles} />
        )}
        {figures.map((sheet) => (
          <Figure
            key={sheet.token.id}
            sheet={sheet}
            view={view}
            beat={beat}
            struck={struck?.token}
            isSelected={sheet.token.id === (roaming ?? orders.command)?.figure}
            emblem={emblemOf(quest, sheet.token.id)}
          />
        ))}
        {!roaming && <TargetMarks orders={orders} cast={cast} view={view} />}
        {beats.map((each) => (
          <Effect key={each.number} beat={each} cast={cast} />
        ))}
      </svg>
    </Viewport>
  );
}
