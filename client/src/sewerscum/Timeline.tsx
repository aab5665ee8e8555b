import { Icon, Medallion } from "../shared/Icon";
import type { Command, Lane, View } from "../wire";
import type { Orders } from "./orders";
import { WoundBar } from "./SheetCard";
import { type Cast, isFallen } from "./scene";

const CELLS: Record<Lane["cells"][number], { icon: string; words: string }> = {
  ready: { icon: "crossed-swords", words: "can strike" },
  cooldown: { icon: "hourglass", words: "Cooldown" },
  waiting: { icon: "night-sleep", words: "not started" },
  busy: { icon: "bandage-roll", words: "busy" },
  down: { icon: "knocked-out-stars", words: "down" },
  dying: { icon: "bleeding-heart", words: "dying" },
  dead: { icon: "death-skull", words: "dead" },
};
const KEY = ["ready", "cooldown", "waiting"] as const;

interface Props {
  view: View;
  /** The second on show, which runs ahead of the view's during playback. */
  second: number;
  cast: Cast;
  commands: Command[];
  orders: Orders;
}

export function Timeline({ view, second, cast, commands, orders }: Props) {
  const isStale = second !== view.second;
  return (
    <section class="panel left timeline" aria-label="Timeline">
      <header>
        <h2>Second {second}</h2>
        <small class="faint">{view.aftermath ? "aftermath" : `of ${view.time_limit}`}</small>
      </header>
      <p class="lane-head faint">
        In order of moving
        <span class="cells">
          {view.timeline[0]?.cells.map((_, ahead) => (
            <span key={ahead}>{second + ahead}</span>
          ))}
        </span>
      </p>
      <ol>
        {view.timeline.map(({ figure, cells }) => {
          const sheet = cast.get(figure);
          if (!sheet) return null;
          const plan = commands.find((command) => command.figure === figure)?.plan;
          return (
            <li key={figure}>
              <button
                type="button"
                class={isFallen(sheet.token) ? "lane fallen" : "lane"}
                aria-pressed={figure === orders.command?.figure}
                data-pointed={figure === (orders.pointed?.figure ?? orders.inspected)}
                onClick={() => orders.select(figure)}
              >
                <Medallion icon={sheet.icon} side={sheet.side} />
                <span class="name">{sheet.name}</span>
                <WoundBar sheet={sheet} />
                <span class="cells">
                  {cells.map((cell, ahead) => (
                    <span
                      key={ahead}
                      class={isStale ? undefined : cell}
                      title={isStale ? undefined : `Second ${second + ahead}: ${CELLS[cell].words}`}
                    >
                      {!isStale && <Icon name={CELLS[cell].icon} />}
                    </span>
                  ))}
                </span>
                {plan && <small title={plan}>{plan}</small>}
              </button>
            </li>
          );
        })}
      </ol>
      <footer class="faint">
        {KEY.map((cell) => (
          <span key={cell}>
            <Icon name={CELLS[cell].icon} /> {CELLS[cell].words}
          </span>
        ))}
      </footer>
    </section>
  );
}
