import type { AskPreview, GivePlans, PreviewAnswer, Update } from "../wire";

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

export interface UpdateOf<G extends Game> extends Update {
  view: G["view"];
  events: G["event"][];
}
