import { RuleLink } from "../rulebook/RuleLink";
import { type RuleSource, useRulebook } from "../rulebook/source";
import { spoken } from "../shared/words";
import type { Setting } from "../wire";

function Field(props: { setting: Setting; value: string; onChange(value: string): void }) {
  const { setting, value, onChange } = props;
  if (setting.choices) {
    return (
      <select
        id={setting.key}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {setting.choices.map((choice) => (
          <option key={choice} value={choice}>
            {spoken(choice)}
          </option>
        ))}
      </select>
    );
  }
  return (
    <input
      id={setting.key}
      type="number"
      step="any"
      required
      min={setting.minimum ?? undefined}
      max={setting.maximum ?? undefined}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
      // A browser can't point at a bad field that is folded away.
      onInvalid={(event) => event.currentTarget.closest("details")?.setAttribute("open", "")}
    />
  );
}

interface Props {
  source: RuleSource;
  changed: Record<string, string>;
  onChange(changed: Record<string, string>): void;
}

export function SettingsForm({ source, changed, onChange }: Props) {
  const { data: rulebook, problem } = useRulebook(source);
  const count = Object.keys(changed).length;
  function change(setting: Setting, value: string) {
    const { [setting.key]: _old, ...others } = changed;
    onChange(value === setting.value ? others : { ...others, [setting.key]: value });
  }
  const chapters = rulebook?.chapters.filter(({ rules }) =>
    rules.some((rule) => rule.settings.length),
  );
  return (
    <details class="settings">
      <summary>Rule settings and switches{count > 0 && ` (${count} changed)`}</summary>
      {problem && <p class="problem">{problem}</p>}
      {chapters?.map((chapter) => (
        <fieldset key={chapter.title}>
          <legend>{chapter.title}</legend>
          {chapter.rules.flatMap((rule) =>
            rule.settings.map((setting) => (
              <div key={setting.key} class={setting.key in changed ? "setting changed" : "setting"}>
                <span>
                  <label for={setting.key}>{spoken(setting.key)}</label>{" "}
                  <RuleLink rule={rule.number} />
                </span>
                <Field
                  setting={setting}
                  value={changed[setting.key] ?? setting.value}
                  onChange={(value) => change(setting, value)}
                />
                <small class="faint">{setting.description}</small>
              </div>
            )),
          )}
        </fieldset>
      ))}
      <button type="button" disabled={count === 0} onClick={() => onChange({})}>
        Restore the scenario's rules
      </button>
    </details>
  );
}
