import "./panels.css";
import { useMemo } from "preact/hooks";
import { BesideComments } from "../comments/BesideComments";
import { Icon } from "../common/Icon";
import { HintCard } from "../table/Hint";
import { Lessons } from "../table/Lessons";
import { Log } from "../table/Log";
import { Notices } from "../table/Notices";
import type { GameTable, TableProps } from "../table/TablePage";
import { Board } from "./board/Board";
import { CommandBar } from "./CommandBar";
import { useGestures } from "./gestures";
import { useOrders } from "./orders";
import { Roster } from "./Roster";
import { type DoubleTime, director, pieces, standing } from "./scene";
import { UnitCard } from "./UnitCard";

function Table(props: TableProps<DoubleTime>) {
  const { playback, sitting } = props;
  const { scene, latest, log } = playback;
  const orders = useOrders(props);
  const hands = useGestures(playback, orders);
  const id = orders.aimedAt?.unit ?? orders.inspected ?? orders.prompt?.unit ?? orders.selected?.id;
  const shown = scene.units.get(id ?? -1) ?? standing(scene.units)[0];
  const sheet = useMemo(() => shown && <UnitCard unit={shown} />, [shown]);
  return (
    <>
      <Roster playback={playback} orders={orders} />
      <Lessons lessons={latest.view.lessons} hasBegun={sitting.hasOrdered} />
      <main class="stage">
        <Board playback={playback} orders={orders} hands={hands} />
        <button
          type="button"
          class="tape-button"
          title="T. Then drag across the table."
          aria-pressed={hands.isMeasuring}
          onClick={() => hands.measure(!hands.isMeasuring)}
        >
          <Icon name="measure-tape" /> Tape measure
        </button>
        <Notices {...props} />
      </main>
      {sitting.isAtPlay && <CommandBar playback={playback} orders={orders} />}
      <aside class="panel right">
        <HintCard sitting={sitting} />
        {sheet}
        <BesideComments>
          <Log table={sitting.id} events={log} />
        </BesideComments>
      </aside>
    </>
  );
}

const keys = {
  N: "Select the next unit",
  Arrows: "On the board, move the unit an inch, or step through the targets or casualties",
  "Q, E": "Turn the unit",
  Enter: "Confirm the move, attack the target, or remove the casualty",
  T: "Take out the tape measure, or put it away",
};

export const DoubleTimeTable: GameTable<DoubleTime> = { director, pieces, keys, Table };
