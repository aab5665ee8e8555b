import type { ScenarioCard } from "../wire";

interface Props {
  scenario: ScenarioCard;
  chosen: string;
  onChange(variant: string): void;
}

export function Variants({ scenario, chosen, onChange }: Props) {
  if (scenario.variants.length < 2) return null;
  return (
    <fieldset class="choice-row">
      <legend>Rules</legend>
      {scenario.variants.map(({ key, name, text }) => (
        <label key={key} title={text}>
          <input
            type="radio"
            name="variant"
            checked={key === chosen}
            onChange={() => onChange(key)}
          />{" "}
          {name}
        </label>
      ))}
      <small class="faint" aria-live="polite">
        {scenario.variants.find(({ key }) => key === chosen)?.text}
      </small>
    </fieldset>
  );
}
