import "./table.css";
import "./cards.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useReducer } from "preact/hooks";
import { RuleLinks } from "../rulebook/RuleLink";
import { ruleAddress } from "../rulebook/source";
import { Icon } from "../shared/Icon";
import { useTitle } from "../shared/route";
import { Trouble } from "../shared/Trouble";
import { spoken } from "../shared/words";
import type { TableCard } from "../wire";
import type { Game } from "./game";
import type { Director, Playback } from "./playback";
import { botOf } from "./seats";
import { Sitting } from "./sitting";

export interface TableProps<G extends Game> {
  sitting: Sitting<G>;
  playback: Playback<G>;
}

/** All that a game adds to the page. */
export interface GameTable<G extends Game> {
  director: Director<G>;
  Table(props: TableProps<G>): VNode;
}

function Seats({ table }: { table: TableCard }) {
  const changes = Object.entries(table.settings).map(([key, value]) => `${spoken(key)}: ${value}`);
  return (
    <span class="seats faint">
      {table.sides.map((name, side) => (
        <span key={side} class={`side-${side}`}>
          {side > 0 && " against "}
          <b>{name}</b>
          {botOf(table, side) && ` (${botOf(table, side)} bot)`}
        </span>
      ))}
      {changes.length > 0 && (
        <span title={changes.join("\n")}> · house rules: {changes.length}</span>
      )}
    </span>
  );
}

export function TablePage({ id, games }: { id: string; games: Record<string, GameTable<Game>> }) {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  const gameOf = (game: string) => games[game] as GameTable<Game>;
  const sitting = useMemo(
    () =>
      new Sitting(
        id,
        (game) => gameOf(game).director,
        () => redraw(undefined),
      ),
    [id],
  );
  useEffect(() => () => sitting.leave(), [sitting]);
  const { playback } = sitting;
  useTitle(playback?.latest.table.title);
  if (sitting.whyGone) return <Trouble message={sitting.whyGone} />;
  if (!playback) {
    const message = sitting.refusal?.message ?? "The server can't be reached. Trying again…";
    return sitting.isLost ? <Trouble message={message} /> : null;
  }
  const { table } = playback.latest;
  const { Table } = gameOf(table.game);
  const source = { game: table.game, query: `table=${id}` };
  return (
    <RuleLinks {...source}>
      <div class="table" data-game={table.game} aria-busy={sitting.isBusy || playback.isPlaying}>
        <header class="masthead">
          {table.is_host && <a href="#/">‹ Scenarios</a>}
          <h1>{table.title}</h1>
          <Seats table={table} />
          {table.is_host && <a href={`#/share/${id}`}>Share</a>}
          {table.is_host && <a href="#/comments">Comments</a>}
          <a href={ruleAddress(source)}>
            <Icon name="open-book" /> Rulebook
          </a>
        </header>
        <Table sitting={sitting} playback={playback} />
      </div>
    </RuleLinks>
  );
}
