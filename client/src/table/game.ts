import type { AskPreview, GivePlans, Note, PreviewAnswer, Update } from "../wire";

export type AnyEvent = Update["events"][number];

/** The types of one game. The shared parts of the table are written against this. */
export interface Game {
  /** The board as it stands part of the way through an update's events. */
  scene: unknown;
  view: Update["view"];
  event: AnyEvent;
  plan: GivePlans["plans"][number];
  query: AskPreview["query"];
  preview: PreviewAnswer["preview"];
}

/** A line of the log: the game's own, or the table's. */
export type Line<G extends Game> = G["event"] | Note;

export interface UpdateOf<G extends Game> extends Update {
  view: G["view"];
  events: Line<G>[];
}
