import { Preamble } from "../rulebook/Preamble";
import { RuleEntry } from "../rulebook/RuleEntry";
import { rulesOf } from "../rulebook/source";
import type { ReferencePanel, Rulebook } from "../wire";
import { Leaf, Listed, OnOnePage, Scroll } from "./pages";

export function PrintedRulebook({ rulebook }: { rulebook: Rulebook }) {
  return (
    <Scroll heading="Rulebook">
      <h1>{rulebook.title}</h1>
      <div class="printed-rules">
        <Preamble rulebook={rulebook} />
        {rulebook.chapters.map((chapter) => (
          <section key={chapter.title}>
            <h2>{chapter.title}</h2>
            {chapter.rules.map((rule) => (
              <RuleEntry key={rule.number} rule={rule} />
            ))}
          </section>
        ))}
      </div>
    </Scroll>
  );
}

export function QuickReference(props: { panels: ReferencePanel[]; rulebook: Rulebook }) {
  const { title, variant, house_rules } = props.rulebook;
  const noted = rulesOf(props.rulebook).filter((rule) => rule.house_rules.length > 0);
  const places = [...(house_rules.length > 0 ? ["the start"] : []), ...noted.map((r) => r.number)];
  return (
    <Leaf heading="Quick reference">
      <OnOnePage class="quick-reference">
        <h1>{title}</h1>
        {variant && <p class="aside">Variant: {variant.name}</p>}
        {places.length > 0 && (
          <p class="aside">The rulebook has house rules at {places.join(", ")}.</p>
        )}
        <div>
          {props.panels.map((panel) => (
            <section key={panel.title}>
              <h3>
                {panel.title} <small>{panel.rules}</small>
              </h3>
              {panel.lines.map((line) => (
                <p key={line}>{line}</p>
              ))}
              {panel.table && <Listed table={panel.table} />}
            </section>
          ))}
        </div>
      </OnOnePage>
    </Leaf>
  );
}
