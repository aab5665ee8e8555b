import type { Objection, Refusal, Update } from "../wire";
import { Connection, type Listener } from "./connection";
import type { Game } from "./game";
import { type Director, Playback } from "./playback";
import { type Previewed, Previews } from "./previews";

/** This page's place at a table: what it has been told, and its way of giving orders. */
export class Sitting<G extends Game> implements Listener {
  playback: Playback<G> | undefined;
  previews: Previews<G>;
  refusal: Refusal | undefined;
  isLost = false;
  whyGone: string | undefined;
  /** An order is on its way. Another would be given blind, so it is ignored. */
  isBusy = false;
  hasOrdered = false;
  private connection: Connection;

  constructor(
    readonly id: string,
    private directorOf: (game: string) => Director<G>,
    private onChange: () => void,
  ) {
    this.connection = new Connection(id, this);
    this.previews = new Previews(this.connection);
  }

  leave(): void {
    this.playback?.stop();
    this.connection.close();
  }

  /** True if the plans were taken. */
  give(plans: G["plan"][]): Promise<boolean> {
    return this.order(() => this.connection.give(plans));
  }

  /** Gives a plan taken from a preview, which may still be on its way. */
  giveFrom(
    query: G["query"],
    pick: (answer: Previewed<G>) => G["plan"] | Objection,
  ): Promise<boolean> {
    return this.order(async () => {
      const answer = await this.previews.ask(query);
      if (answer?.type !== "preview") return answer;
      const picked = pick(answer);
      if ("kind" in picked) return this.connection.give([picked]);
      return { type: "refusal", id: null, ...picked };
    });
  }

  onUpdate(update: Update): void {
    this.isLost = false;
    this.refusal = undefined;
    this.previews = new Previews(this.connection);
    if (this.playback && !update.fresh) {
      this.playback.add(update);
      return;
    }
    this.playback?.stop();
    this.playback = new Playback(this.directorOf(update.table.game), update, this.onChange);
    this.onChange();
  }

  onRefusal(refusal: Refusal | undefined): void {
    this.refusal = refusal;
    this.onChange();
  }

  onLost(): void {
    this.isLost = true;
    this.onChange();
  }

  onGone(reason: string): void {
    this.whyGone = reason;
    this.onChange();
  }

  private async order(send: () => Promise<Update | Refusal | undefined>): Promise<boolean> {
    if (this.isBusy) return false;
    this.isBusy = true;
    this.hasOrdered = true;
    this.playback?.skip();
    const answer = await send();
    this.isBusy = false;
    this.onRefusal(answer?.type === "refusal" ? answer : undefined);
    return answer?.type === "update";
  }
}
