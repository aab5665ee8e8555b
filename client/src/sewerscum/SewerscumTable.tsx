import "./panels.css";
import { BesideComments } from "../comments/BesideComments";
import { Lessons } from "../table/Lessons";
import { Log } from "../table/Log";
import { Notices } from "../table/Notices";
import type { GameTable, TableProps } from "../table/TablePage";
import { Board } from "./board/Board";
import { CommandBar } from "./CommandBar";
import { useOrders } from "./orders";
import { SheetCard } from "./SheetCard";
import { castOf, director, pieces, type Sewerscum } from "./scene";
import { Timeline } from "./Timeline";

function Table(props: TableProps<Sewerscum>) {
  const { playback } = props;
  const { scene, settled, latest } = playback;
  const cast = castOf(scene, latest.view, settled);
  const orders = useOrders(props, cast);
  const shown = orders.pointed?.figure ?? orders.inspected ?? orders.command?.figure;
  const sheet = cast.get(shown ?? -1) ?? [...cast.values()][0];
  return (
    <>
      <Timeline
        view={settled}
        scene={scene}
        cast={cast}
        orders={orders}
        commands={latest.view.commands}
      />
      <Lessons lessons={latest.view.lessons} hasBegun={props.sitting.hasOrdered} />
      <main class="stage">
        <Board playback={playback} cast={cast} orders={orders} />
        <Notices {...props} />
      </main>
      {props.sitting.isAtPlay && <CommandBar playback={playback} orders={orders} />}
      <aside class="panel right">
        {sheet && <SheetCard sheet={sheet} />}
        <BesideComments>
          <Log table={props.sitting.id} events={playback.log} />
        </BesideComments>
      </aside>
    </>
  );
}

export const SewerscumTable: GameTable<Sewerscum> = { director, pieces, Table };
