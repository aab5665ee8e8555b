import type { Pieces } from "../referee/referee";
import type { Director } from "../table/playback";
import type { Event, Lane, Plan, Preview, Query, Sheet, Token, View } from "../wire";
import { middleOf, squareAt } from "./geometry";

/** The board as it stands part of the way through an update's events. */
export interface Scene {
  tiles: View["tiles"];
  second: number;
  /** Each lane's first cell is `second`. Those past what was last foretold are missing. */
  timeline: Lane[];
  tokens: Map<number, Token>;
}

export interface Sewerscum {
  scene: Scene;
  view: View;
  event: Event;
  plan: Plan;
  query: Query;
  preview: Preview;
}

/** What floats up from a figure. The log has the rest. */
export const CRIES: Partial<Record<Extract<Event, { kind: "befell" }>["what"], string>> = {
  knocked_out: "Knocked out",
  knocked_down: "Knocked down",
  delayed: "Delayed",
  dying: "Dying",
  died: "Dead",
  switched: "Switches",
  treating: "Medic",
  interrupted: "Interrupted",
  stabilised: "Stable",
  woke: "Wakes",
};

const MS = { step: 85, turn: 40, melee: 420, ranged: 520, spell: 600, cry: 260, door: 200 };

function duration(event: Event): number {
  switch (event.kind) {
    case "moved":
      return MS.turn + MS.step * Math.max(0, event.path.length - 1);
    case "attacked":
      return MS[event.style];
    case "befell":
      return event.what in CRIES ? MS.cry : 0;
    case "door_opened":
      return MS.door;
    default:
      return 0;
  }
}

function advance(scene: Scene, event: Event): Scene {
  const next = { ...scene, tokens: new Map(scene.tokens) };
  for (const token of event.changed) next.tokens.set(token.id, token);
  if (event.kind === "second") {
    const passed = Math.max(0, event.second - scene.second);
    const shifted = scene.timeline.map((lane) => ({ ...lane, cells: lane.cells.slice(passed) }));
    next.timeline = event.timeline.length > 0 ? event.timeline : shifted;
    next.second = event.second;
  }
  if (event.kind === "door_opened") {
    const [column, row] = event.square;
    next.tiles = scene.tiles.map((line, y) => (y === row ? line.with(column, "open_door") : line));
  }
  return next;
}

export const director: Director<Sewerscum> = {
  stage: (view) => ({
    tiles: view.tiles,
    second: view.second,
    timeline: view.timeline,
    tokens: new Map(view.figures.map(({ token }) => [token.id, token])),
  }),
  advance,
  duration,
};

export const pieces: Pieces<Sewerscum> = {
  of: (scene) =>
    [...scene.tokens.values()]
      .filter((token) => token.state !== "gone")
      .sort((a, b) => Number(isFallen(a)) - Number(isFallen(b)))
      .map(({ id, square }) => ({ id, at: middleOf(square), radius: 0.48 })),
  placeAt: squareAt,
};

export type Cast = Map<number, Sheet>;

/** Every figure on show, with its token as it is in the scene. */
export function castOf(scene: Scene, latest: View, settled: View): Cast {
  const cast: Cast = new Map();
  for (const sheet of [...latest.figures, ...settled.figures]) {
    const token = scene.tokens.get(sheet.token.id);
    if (token) cast.set(token.id, { ...sheet, token });
  }
  return cast;
}

export const isFallen = (token: Token) => token.state !== "standing" && token.state !== "gone";

export const STATES: Record<Token["state"], { word: string; icon?: string }> = {
  standing: { word: "Standing" },
  prone: { word: "Prone" },
  knocked_out: { word: "Knocked out", icon: "knocked-out-stars" },
  dying: { word: "Dying", icon: "bleeding-heart" },
  stable: { word: "Stable", icon: "bandage-roll" },
  dead: { word: "Dead", icon: "death-skull" },
  gone: { word: "Out of sight" },
};
