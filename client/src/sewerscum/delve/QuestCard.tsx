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

export function partOf(quest: Quest | null, figure: number) {
  if (figure === quest?.carrier) return { icon: GOALS.retrieve.icon, words: "has the prize" };
  if (figure === quest?.ward) return { icon: "shield", words: "must be kept alive" };
  return undefined;
}

export function QuestCard(props: { quest: Quest; almanac: Almanac | null; cast: Cast }) {
  const { quest, almanac, cast } = props;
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
      {[...cast].map(([figure, { name }]) => {
        const part = partOf(quest, figure);
        return (
          part && (
            <p key={figure}>
              <Icon name={part.icon} /> <b>{name}</b> {part.words}.
            </p>
          )
        );
      })}
      <p class={isLow ? "oil problem" : "oil"}>
        <Icon name="old-lantern" /> Oil <b>{quest.oil}</b>/{quest.full_oil}
        {isLow && ": running low"}
        <Bar kind="lamp" left={quest.oil} full={quest.full_oil} />
      </p>
      <Goods stores={quest.haul} label="Haul" />
    </section>
  );
}
