import { Medallion } from "../../../common/Icon";
import { tableOf } from "../../documents";
import { Group, Tools } from "../controls";
import { SIDES, textOf } from "../reading";
import { type Desk, TOOLS } from "./desk";
import { Swatch } from "./MapArt";
import { USUAL_ICON } from "./plan";

function Recruits({ desk: { plan, fighters, recruit, setRecruit } }: { desk: Desk }) {
  const sheets = Object.entries(fighters).map(([key, entry]) => {
    const { name, icon, monster } = tableOf(entry);
    const side = Number(monster === true);
    return { key, side, name: textOf(name, key), icon: textOf(icon, USUAL_ICON) };
  });
  // Any fighter may stand on either side, but a side's usual ones come first.
  const forSide = (side: number) =>
    sheets.toSorted((a, b) => (a.side ^ side) - (b.side ^ side) || a.name.localeCompare(b.name));
  return (
    <>
      <Group title="Side" class="in-pairs">
        {SIDES.map((side) => (
          <button
            key={side}
            type="button"
            class={`side-${side}`}
            aria-pressed={side === recruit.side}
            onClick={() => setRecruit({ side, fighter: forSide(side)[0]?.key ?? "" })}
          >
            {plan.sideName(side)}
          </button>
        ))}
      </Group>
      <Group title="Fighter" class="in-a-list">
        {forSide(recruit.side).map(({ key, name, icon }) => (
          <button
            key={key}
            type="button"
            title={key}
            aria-pressed={key === recruit.fighter}
            onClick={() => setRecruit({ ...recruit, fighter: key })}
          >
            <Medallion icon={icon} side={recruit.side} />
            {name}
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
