import { Medallion } from "../../../common/Icon";
import { spoken } from "../../../common/words";
import { Group, Tools } from "../controls";
import { SIDES } from "../reading";
import { type Desk, TOOLS } from "./desk";
import { Swatch } from "./MapArt";

function Recruits({ desk: { plan, recruits, recruit, setRecruit } }: { desk: Desk }) {
  const isNamesake = (name: string, index: number) =>
    [index - 1, index + 1].some((near) => recruits[near]?.name === name);
  return (
    <>
      <Group title="Side" class="in-pairs">
        {SIDES.map((side) => (
          <button
            key={side}
            type="button"
            class={`side-${side}`}
            aria-pressed={side === recruit.side}
            onClick={() => setRecruit({ side })}
          >
            {plan.sideName(side)}
          </button>
        ))}
      </Group>
      <Group title="Fighter" class="in-a-list">
        {recruits.map(({ fighter, name, icon }, index) => (
          <button
            key={fighter}
            type="button"
            aria-pressed={fighter === recruit.fighter}
            onClick={() => setRecruit({ ...recruit, fighter })}
          >
            <Medallion icon={icon} side={recruit.side} />
            {name}
            {isNamesake(name, index) && <small class="faint">{spoken(fighter)}</small>}
          </button>
        ))}
      </Group>
    </>
  );
}

/** The tools, and what they put down. */
export function MapKit({ desk }: { desk: Desk }) {
  const { plan, tool } = desk;
  return (
    <div class="drawing-kit">
      <Tools tools={TOOLS} chosen={tool} choose={desk.take} />
      {tool === "figure" ? (
        <Recruits desk={desk} />
      ) : (
        <Group title="Paint" class="in-swatches">
          {plan.palette.legend.map(({ symbol, name }) => (
            <button
              key={symbol}
              type="button"
              title={`${symbol} in the file`}
              aria-pressed={symbol === desk.symbol && tool !== "select" && tool !== "room"}
              onClick={() => desk.dip(symbol)}
            >
              <Swatch plan={plan} symbol={symbol} />
              {name}
            </button>
          ))}
        </Group>
      )}
    </div>
  );
}
