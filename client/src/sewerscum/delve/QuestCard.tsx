import "./delve.css";
import { Icon } from "../../common/Icon";
import type { Almanac, Quest } from "../../wire";
import { Goods } from "../offers";
import { Bar } from "../SheetCard";
import type { Cast } from "../scene";

export const GOALS: Record<Quest["goal"], { word: string; icon: string }> = {
  clear: { word: "Clear", icon: "crossed-swords" },
  reach: { word: "Reach", icon: "flying-flag" },
  retrieve: { word: "Retrieve", icon: "cut-diamond" },
  hold_out: { word: "Hold out", icon: "checked-shield" },
  escort: { word: "Escort", icon: "three-friends" },
};

/** The share of the oil below which the lamp is said to be low. */
const LOW_OIL = 0.2;

const WARD_ICON = "shield";

/** What marks the prize's carrier, and the ward. */
export function emblemOf(quest: Quest | null, figure: number): string | undefined {
  if (figure === quest?.carrier) return GOALS.retrieve.icon;
  return figure === quest?.ward ? WARD_ICON : undefined;
}

export function QuestCard(props: { quest: Quest; almanac: Almanac | null; cast: Cast }) {
  const { quest, almanac, cast } = props;
  const ward = cast.get(quest.ward ?? -1);
  const isLow = quest.oil < LOW_OIL * quest.full_oil;
  return (
    <section class="quest" aria-label="Quest">
      {almanac && (
        <details>
          <summary class="faint">
            {almanac.season}, week {almanac.week} of {almanac.calendar.length}
          </summary>
          <p class="flavour">{almanac.season_text}</p>
        </details>
      )}
      <h2>{quest.title}</h2>
      <p>
        <Icon name={GOALS[quest.goal].icon} /> {quest.task}
      </p>
      {ward && (
        <p>
          <Icon name={WARD_ICON} /> Your charge is <b>{ward.name}</b>.
        </p>
      )}
      <p class={isLow ? "oil problem" : "oil"}>
        <Icon name="old-lantern" /> Oil <b>{quest.oil}</b>/{quest.full_oil}
        {isLow && ": running low"}
        <Bar kind="oil-left" left={quest.oil} full={quest.full_oil} />
      </p>
      <Goods stores={quest.haul} label="Haul" />
    </section>
  );
}
