import "./log.css";
import { useMemo, useState } from "preact/hooks";
import { RuleLink } from "../rulebook/RuleLink";
import type { AnyEvent } from "./game";
import { RollLine, Working } from "./Working";

/** Headings drawn at a time, so that a very long game costs no more to show than a short one. */
const PAGE = 40;

function Workings({ event }: { event: AnyEvent }) {
  return (
    <>
      {event.rolls.map((roll, index) => (
        <RollLine key={index} roll={roll} />
      ))}
      {event.sums.map((sum, index) => (
        <div class="roll" key={index}>
          <Working sum={sum} />
        </div>
      ))}
    </>
  );
}

/** A folded entry can hold hundreds of dice, so they are drawn only once it is opened. */
function Entry({ event }: { event: AnyEvent }) {
  const [isOpen, setOpen] = useState(false);
  const line = (
    <>
      {event.text} <RuleLink rule={event.rule} />
    </>
  );
  return (
    <li class={`entry side-${event.side}${event.minor ? " minor" : ""}`} data-kind={event.kind}>
      {event.folded ? (
        <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>{line}</summary>
          {isOpen && <Workings event={event} />}
        </details>
      ) : (
        <>
          <p>{line}</p>
          <Workings event={event} />
        </>
      )}
    </li>
  );
}

function Group({ events }: { events: AnyEvent[] }) {
  return useMemo(
    () => (
      <section>
        <h3>{events[0]?.time}</h3>
        <ol>
          {events.map((event, index) => (
            <Entry key={index} event={event} />
          ))}
        </ol>
      </section>
    ),
    [events[0], events.length],
  );
}

function byTime(events: AnyEvent[]): AnyEvent[][] {
  const groups: AnyEvent[][] = [];
  for (const event of events.filter((each) => each.text)) {
    const last = groups.at(-1);
    if (last?.[0]?.time === event.time) last.push(event);
    else groups.push([event]);
  }
  return groups;
}

export function Log({ events }: { events: AnyEvent[] }) {
  const groups = useMemo(() => byTime(events), [events, events.length]);
  const [shown, setShown] = useState(PAGE);
  const first = Math.max(0, groups.length - shown);
  return (
    <div class="log" role="log" aria-label="Log">
      <div>
        {first > 0 && (
          <button type="button" onClick={() => setShown(shown + PAGE)}>
            Show earlier
          </button>
        )}
        {groups.slice(first).map((group, index) => (
          <Group key={first + index} events={group} />
        ))}
      </div>
    </div>
  );
}
