import { useState } from "preact/hooks";
import { Dialog } from "../common/Dialog";
import { Icon } from "../common/Icon";
import { useKeys } from "../common/keys";
import type { Game } from "./game";
import { isPerson, ownSides } from "./seats";
import type { TableProps } from "./TablePage";

export function UndoButton({ sitting, playback }: TableProps<Game>) {
  const { table, moment } = playback.latest;
  /** The moment that the question is about. */
  const [asked, ask] = useState<number | undefined>(undefined);
  const isPossible = table.undo !== "none" && table.undo_asker === null && !sitting.isBusy;
  const needsOthers = table.seats.some((seat) => isPerson(seat) && !seat.is_yours);
  const undo = (seen: number) => sitting.act({ type: "undo", agrees: true, seen });
  function begin() {
    if (table.undo === "free") undo(moment);
    else ask(moment);
  }
  useKeys(({ key, ctrlKey, metaKey, shiftKey }) => {
    const isUndo = isPossible && key === "z" && (ctrlKey || metaKey) && !shiftKey;
    if (isUndo) begin();
    return isUndo;
  });
  return (
    <>
      <button
        type="button"
        title="Take back the last order (Ctrl+Z)"
        disabled={!isPossible}
        onClick={begin}
      >
        <Icon name="anticlockwise-rotation" /> Undo
      </button>
      {asked !== undefined && (
        <Dialog
          title="Undo the last order?"
          action={needsOthers ? "Ask the others" : "Undo and reseed"}
          onConfirm={() => undo(asked)}
          onClose={() => ask(undefined)}
        >
          <p>
            Dice have been rolled or something hidden has been seen since
            {needsOthers && ", or the order was someone else's"}. The undo will be marked in the
            log, and the dice will be reseeded.
          </p>
          {needsOthers && <p>Everyone else with a seat must agree.</p>}
        </Dialog>
      )}
    </>
  );
}

/** Shown to all while an undo waits for consent. */
export function UndoRequest({ sitting, playback }: TableProps<Game>) {
  const { table, moment } = playback.latest;
  if (table.undo_asker === null) return null;
  const answer = (agrees: boolean) => sitting.act({ type: "undo", agrees, seen: moment });
  const undecided = table.seats.filter((seat) => isPerson(seat) && !seat.wants_undo);
  const isAsked = undecided.some((seat) => seat.is_yours);
  return (
    <section class="notice request" aria-label="Undo request" aria-live="polite">
      <p>
        <bdi>{table.undo_asker}</bdi> asks to undo the last order, which reseeds the dice.
        {!isAsked && (
          <span class="faint">
            {" "}
            Yet to agree: <bdi>{[...new Set(undecided.map((seat) => seat.name))].join(", ")}</bdi>.
          </span>
        )}
      </p>
      {isAsked && (
        <button type="button" class="primary" onClick={() => answer(true)}>
          Agree
        </button>
      )}
      {(ownSides(table).size > 0 || table.is_host) && (
        <button type="button" onClick={() => answer(false)}>
          {isAsked ? "Refuse" : "Call it off"}
        </button>
      )}
    </section>
  );
}
