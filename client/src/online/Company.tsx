import "./online.css";
import { useState } from "preact/hooks";
import { wasAskedForName } from "../common/access";
import { useAttempt } from "../common/api";
import { Icon } from "../common/Icon";
import { counted } from "../common/words";
import type { Game } from "../table/game";
import { isPerson } from "../table/seats";
import type { Sitting } from "../table/sitting";
import type { SeatView, TableCard, Update } from "../wire";
import { NameDialog } from "./NameDialog";
import { type Change, GUEST, handedTo, reseat, STAND_IN } from "./seating";

/** The names of those of a seat's figures that this page can see, or else its side's. */
function shareOf({ side, figures }: SeatView, { table, view }: Update): string {
  const seen = "figures" in view ? view.figures : [];
  const names = seen.filter(({ token }) => figures?.includes(token.id)).map(({ name }) => name);
  return names.join(", ") || table.sides[side] || "";
}

function SeatChip({ seat, share }: { seat: SeatView; share: string }) {
  const presence = !isPerson(seat) ? "bot" : seat.is_present ? "here" : "away";
  return (
    <li
      class={`chip side-${seat.side} ${presence}`}
      title={`${seat.name}\n${share}: ${presence}`}
      aria-current={seat.is_awaited}
    >
      {presence === "bot" ? <Icon name="vintage-robot" /> : <span class="lamp" />}
      <bdi>{seat.name}</bdi>
      {/* A guest's name already says what they play. */}
      {seat.player !== GUEST && <small class="share-of">{share}</small>}
      {seat.is_yours && <small>you</small>}
      {presence === "away" && <small>away</small>}
      {seat.is_awaited && (
        <b>
          <Icon name="hourglass" /> to decide
        </b>
      )}
    </li>
  );
}

/** The host's way out when the game waits for a guest who has left. */
function HandToBot({ id, table }: { id: string; table: TableCard }) {
  const { attempt, isBusy, problem } = useAttempt();
  const place = table.seats.findIndex(
    (seat) => seat.is_awaited && seat.player === GUEST && !seat.is_present,
  );
  if (!table.is_host || place < 0) return null;
  const toBot: Change = (seats) =>
    seats.map((seat, index) => (index === place ? handedTo(STAND_IN, seat) : seat));
  return (
    <>
      <button
        type="button"
        title="A bot plays the seat that is awaited, and its link stops working."
        disabled={isBusy}
        onClick={() => attempt(() => reseat(id, toBot))}
      >
        Hand to a bot
      </button>
      {problem && <span class="problem">{problem}</span>}
    </>
  );
}

/** Who sits where, who is here, and whose decision is awaited. */
export function Company({ sitting, latest }: { sitting: Sitting<Game>; latest: Update }) {
  const { table } = latest;
  const [isNaming, setNaming] = useState(!table.is_host && !wasAskedForName());
  if (!table.is_shared && table.seats.every(({ player }) => player !== GUEST)) return null;
  return (
    <section class="company" aria-label="At the table">
      <ul>
        {table.seats.map((seat, place) => (
          <SeatChip key={place} seat={seat} share={shareOf(seat, latest)} />
        ))}
      </ul>
      <HandToBot id={sitting.id} table={table} />
      {table.spectators > 0 && <span class="faint">{counted(table.spectators, "spectator")}</span>}
      <button type="button" class="rename" onClick={() => setNaming(true)}>
        Your name
      </button>
      {isNaming && <NameDialog onNamed={() => sitting.rejoin()} onClose={() => setNaming(false)} />}
    </section>
  );
}
