import { Icon, Medallion } from "../common/Icon";
import { RuleLink } from "../rulebook/RuleLink";
import type { Sheet, Token } from "../wire";
import { STATES } from "./scene";

/** Wounds left, notched where each penalty begins. */
export function WoundBar({ sheet }: { sheet: Sheet }) {
  const share = (wounds: number) => `${(100 * Math.max(0, wounds)) / sheet.max_wounds}%`;
  return (
    <span
      class={`wound-bar side-${sheet.side}`}
      style={{ "--left": share(sheet.token.wounds), "--step": share(sheet.wounds_per_penalty) }}
    />
  );
}

function Clocks({ token: { penalty, clocks } }: { token: Token }) {
  const { cooldown, rooted, starts_in, dies_in, treatment_left } = clocks;
  const entries: [isShown: boolean, rule: string, text: string, isGrave?: boolean][] = [
    [dies_in !== null, "S24", `Dies in ${dies_in} s`, true],
    [treatment_left !== null, "S25", `Medic: ${treatment_left} s left`],
    [starts_in > 0, "S10", `Starts in ${starts_in} s`],
    [true, "S22", penalty ? `Penalty −${penalty}` : "No penalty", penalty > 0],
    [true, "S16", cooldown ? `Cooldown ${cooldown} s` : "No Cooldown"],
    [rooted, "S16", "Can't move"],
  ];
  return entries
    .filter(([isShown]) => isShown)
    .map(([, rule, text, isGrave]) => (
      <li key={text} class={isGrave ? "problem" : undefined}>
        <RuleLink rule={rule}>{text}</RuleLink>
      </li>
    ));
}

export function SheetCard({ sheet }: { sheet: Sheet }) {
  const { token } = sheet;
  return (
    <section class="sheet" aria-label="Sheet">
      <header title={sheet.text}>
        <Medallion icon={sheet.icon} side={sheet.side} />
        <h2>{sheet.name}</h2>
        <span>
          Wounds <b>{token.wounds}</b>/{sheet.max_wounds}
        </span>
        <WoundBar sheet={sheet} />
      </header>
      <ul class="chips">
        {token.state !== "standing" && <li class="problem">{STATES[token.state].word}</li>}
        {token.state !== "gone" && token.state !== "dead" && <Clocks token={token} />}
      </ul>
      <dl>
        {[["Movement", sheet.movement.join("/")], ...sheet.attributes].map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ul class="gear">
        {sheet.talents.map((talent) => (
          <li key={talent.name} class="talent">
            <b>{talent.name}.</b> {talent.text}
          </li>
        ))}
        {sheet.weapons.map((weapon, index) => (
          <li key={weapon.name} aria-current={index === token.weapon}>
            <b>
              <Icon name={weapon.icon} /> {weapon.name}
              {index === token.weapon && " (in hand)"}
            </b>{" "}
            Damage {weapon.damage}, Cooldown {weapon.cooldown}. {weapon.summary}
          </li>
        ))}
      </ul>
      <p class="flavour">{sheet.text}</p>
    </section>
  );
}
