import { useEffect } from "preact/hooks";
import { isGuest } from "../common/access";
import { useTitle } from "../common/route";
import { Trouble } from "../common/Trouble";
import { RuleEntry, TAGS, Tag } from "./RuleEntry";
import { type RuleSource, ruleAddress, useRulebook } from "./source";

export function RulebookPage(props: { source: RuleSource; number?: string; home?: string }) {
  const { source, number, home = "Scenarios" } = props;
  const { data: rulebook, problem } = useRulebook(source);
  useTitle(rulebook?.title);
  useEffect(() => {
    if (rulebook) document.getElementById(`rule-${number}`)?.scrollIntoView();
  }, [rulebook, number]);
  if (problem) return <Trouble message={problem} />;
  if (!rulebook) return null;
  const table = new URLSearchParams(source.query).get("table");
  return (
    <div class="rulebook">
      <header class="masthead">
        {!isGuest() && <a href="#/">‹ {home}</a>}
        <h1>{rulebook.title}</h1>
        {table && <a href={`#/table/${table}`}>Back to the game</a>}
      </header>
      <nav aria-label="Contents">
        {rulebook.chapters.map((chapter) => (
          <section key={chapter.title}>
            <b>{chapter.title}</b>
            {chapter.rules.map((rule) => (
              <a key={rule.number} href={ruleAddress(source, rule.number)}>
                <span class="faint">{rule.number}</span> {rule.title}
              </a>
            ))}
          </section>
        ))}
      </nav>
      <main>
        <p>{rulebook.introduction}</p>
        {rulebook.variant && (
          <section class="rule" aria-label="The variant in force">
            <h3>Variant: {rulebook.variant.name}</h3>
            <div>{rulebook.variant.text} The rules below are worded with it.</div>
          </section>
        )}
        <section class="rule" aria-label="What the tags mean">
          {Object.entries(TAGS).map(([tag, meaning]) => (
            <p key={tag}>
              <Tag tag={tag} />
              <span>{meaning}</span>
            </p>
          ))}
        </section>
        {rulebook.chapters.map((chapter) => (
          <section key={chapter.title}>
            <h2>{chapter.title}</h2>
            {chapter.rules.map((rule) => (
              <RuleEntry
                key={rule.number}
                rule={rule}
                isCurrent={rule.number === number}
                table={table}
              />
            ))}
          </section>
        ))}
      </main>
    </div>
  );
}
