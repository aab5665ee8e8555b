import { useState } from "preact/hooks";
import { PERSON, useStart } from "../common/api";
import { GUEST } from "../online/seating";
import { RuleLinks } from "../rulebook/RuleLink";
import type { GameCard, ScenarioCard } from "../wire";
import { Difficulty, SettingsForm } from "./SettingsForm";
import { Variants } from "./Variants";

const DEFAULT_BOT = "scripted";

/** Who plays each side, under which rules. */
export function Setup(props: { game: GameCard; scenario: ScenarioCard; seed: number | null }) {
  const { game, scenario, seed } = props;
  const [seats, setSeats] = useState<[string, string]>([PERSON, DEFAULT_BOT]);
  const [settings, setSettings] = useState<Record<string, string>>({});
  const { start, isStarting, problem } = useStart();
  const [picked, setVariant] = useState<string>();
  const variant = scenario.variants.find(({ key }) => key === picked)?.key ?? scenario.variant;
  const varied: Record<string, string> = variant === scenario.variant ? {} : { variant };
  const query = `${new URLSearchParams({ scenario: scenario.id, ...varied })}`;
  const source = { game: game.id, query };
  function submit(event: SubmitEvent) {
    event.preventDefault();
    start(
      { scenario: scenario.id, seats, settings: { ...varied, ...settings }, seed },
      seats.includes(GUEST) ? "share" : "table",
    );
  }
  return (
    <RuleLinks {...source}>
      <form class="setup" onSubmit={submit}>
        {scenario.sides.map((side, index) => (
          <label key={index} class={`seat side-${index}`}>
            <b>{side.name}</b>
            <select
              value={seats[index]}
              onChange={(event) =>
                setSeats(seats.with(index, event.currentTarget.value) as typeof seats)
              }
            >
              <option value={PERSON}>A person</option>
              <option value={GUEST}>A friend online</option>
              {game.bots.map((bot) => (
                <option key={bot.name} value={bot.name}>
                  Bot: {bot.title}
                </option>
              ))}
            </select>
            <small class="faint">
              {game.bots.find((bot) => bot.name === seats[index])?.summary ??
                (seats[index] === GUEST ? "You get a link to send." : "Played at this screen.")}
            </small>
          </label>
        ))}
        <button type="submit" class="primary start" disabled={isStarting}>
          {seats.some((player) => player === PERSON || player === GUEST) ? "Play" : "Watch"} “
          {scenario.title}”
        </button>
        {scenario.kind === "campaign" && (
          <Difficulty source={source} changed={settings} onChange={setSettings} />
        )}
        <Variants scenario={scenario} chosen={variant} onChange={setVariant} />
        <p class="choice-row">
          <a href={`#/print?${query}`}>Print it for a real table</a>
        </p>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <SettingsForm source={source} changed={settings} onChange={setSettings} />
      </form>
    </RuleLinks>
  );
}
