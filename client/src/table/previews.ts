import { useLayoutEffect, useState } from "preact/hooks";
import type { PreviewAnswer, Query, Refusal } from "../wire";
import type { Connection } from "./connection";

export type Answer = PreviewAnswer | Refusal;

/** The previews of one position. One request is in flight at a time, and none is sent twice. */
export class Previews {
  private answers = new Map<string, Answer>();
  private line: Promise<unknown> = Promise.resolve();

  constructor(private connection: Connection) {}

  known(query: Query): Answer | undefined {
    return this.answers.get(JSON.stringify(query));
  }

  /** A query that is no longer wanted when its turn comes is dropped. */
  ask(query: Query, isWanted = () => true): Promise<Answer | undefined> {
    const turn = this.line.then(async () => {
      if (!this.known(query) && isWanted()) {
        this.answers.set(JSON.stringify(query), await this.connection.preview(query));
      }
      return this.known(query);
    });
    this.line = turn;
    return turn;
  }
}

/** The answer to the query, once it has come. */
export function usePreview(previews: Previews, query: Query | undefined): Answer | undefined {
  const [, redraw] = useState<Answer | undefined>(undefined);
  useLayoutEffect(() => {
    let isWanted = true;
    if (query) previews.ask(query, () => isWanted).then((answer) => isWanted && redraw(answer));
    return () => {
      isWanted = false;
    };
  }, [previews, JSON.stringify(query)]);
  return query && previews.known(query);
}
