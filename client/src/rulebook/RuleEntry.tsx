import "./rulebook.css";
import type { Passage, Rule, Setting } from "../wire";

export const TAGS: Record<Passage["tag"], string> = {
  written: "The designer's draft says so.",
  read: "The draft can be taken more than one way, and this is the reading played here.",
  added: "The draft is silent, so Dicewright fills the gap.",
};

export function Tag({ tag }: { tag: string }) {
  return (
    <span class={`tag ${tag}`} title={TAGS[tag as Passage["tag"]]}>
      {tag}
    </span>
  );
}

function SettingEntry({ setting }: { setting: Setting }) {
  return (
    <li>
      <code>
        {setting.key} = <b>{setting.value}</b>
      </code>{" "}
      {setting.description}
      {setting.choices && ` (${setting.choices.join(" | ")})`}
      {setting.value !== setting.default && <mark>Changed from {setting.default}</mark>}
    </li>
  );
}

export function RuleEntry({ rule, isCurrent }: { rule: Rule; isCurrent?: boolean }) {
  return (
    <article class="rule" id={`rule-${rule.number}`} aria-current={isCurrent}>
      <h3>
        <span class="faint">{rule.number}</span> {rule.title}
      </h3>
      {rule.passages.map((passage) => (
        <p key={passage.text}>
          <Tag tag={passage.tag} />
          <span>{passage.text}</span>
        </p>
      ))}
      <ul class="rule-settings">
        {rule.settings.map((setting) => (
          <SettingEntry key={setting.key} setting={setting} />
        ))}
      </ul>
    </article>
  );
}
