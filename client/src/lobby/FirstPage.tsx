import "./lobby.css";
import { useState } from "preact/hooks";
import { useFetched } from "../common/api";
import { Icon, IconCredit, Medallion } from "../common/Icon";
import { useTitle } from "../common/route";
import { Trouble } from "../common/Trouble";
import { ruleAddress } from "../rulebook/source";
import type { Catalogue, GameCard, SavedGames, ScenarioCard } from "../wire";
import { Continue, SavedGameList } from "./SavedGames";
import { Setup } from "./Setup";

const MOST_PICTURED = 5;

function Card(props: { scenario: ScenarioCard; isChosen: boolean; onChoose(): void }) {
  const { scenario } = props;
  return (
    <button type="button" class="scenario" aria-pressed={props.isChosen} onClick={props.onChoose}>
      <span class="arch">
        {scenario.sides.map((side, index) => (
          <span class="band" key={index}>
            {Array.from({ length: Math.min(side.figures, MOST_PICTURED) }, (_, place) => (
              <Medallion
                key={place}
                icon={side.icons[place % side.icons.length] ?? ""}
                side={index}
              />
            ))}
          </span>
        ))}
        {scenario.teaches && <span class="ribbon">Start here</span>}
      </span>
      <strong>{scenario.title}</strong>
      <span>{scenario.summary}</span>
      <small class="faint">
        {scenario.sides.map((side) => `${side.name} (${side.figures})`).join(" against ")}
      </small>
    </button>
  );
}

function teachingFirst(game: GameCard): ScenarioCard[] {
  return game.scenarios.toSorted((a, b) => Number(b.teaches) - Number(a.teaches));
}

export function FirstPage({ query }: { query: URLSearchParams }) {
  const { data: catalogue, problem } = useFetched<Catalogue>("/api/catalogue");
  const [clicked, choose] = useState<string>();
  const [edits, setEdits] = useState(0);
  const { data: saved, problem: unlisted } = useFetched<SavedGames>("/api/tables", edits);
  const trouble = unlisted ?? saved?.trouble;
  useTitle(undefined);
  if (problem) return <Trouble message={problem} />;
  if (!catalogue) return null;
  const scenarios = catalogue.games.flatMap(teachingFirst);
  const wanted = clicked ?? query.get("scenario");
  const chosen = scenarios.find((scenario) => scenario.id === wanted) ?? scenarios[0];
  const game = catalogue.games.find((each) => chosen && each.scenarios.includes(chosen));
  const seed = query.get("seed");
  return (
    <main class="lobby">
      <header>
        <p class="wordmark">
          <Icon name="rolling-dices" /> Dicewright
        </p>
        {saved && <Continue saved={saved} />}
      </header>
      {trouble && (
        <p class="problem" role="alert">
          {trouble}
        </p>
      )}
      {wanted && wanted !== chosen?.id && (
        <p class="problem" role="alert">
          There is no scenario called “{wanted}”. Choose one of these.
        </p>
      )}
      <nav class="games" aria-label="Games">
        {catalogue.games.map((each) => (
          <button
            key={each.id}
            type="button"
            aria-pressed={each === game}
            onClick={() => choose(teachingFirst(each)[0]?.id)}
          >
            <strong>{each.title}</strong>
            {each.summary}
          </button>
        ))}
      </nav>
      {game && chosen && (
        <section key={game.id} data-game={game.id} aria-label={game.title}>
          <div class="scenarios">
            {teachingFirst(game).map((scenario) => (
              <Card
                key={scenario.id}
                scenario={scenario}
                isChosen={scenario === chosen}
                onChoose={() => choose(scenario.id)}
              />
            ))}
          </div>
          <Setup
            game={game}
            scenario={chosen}
            seed={seed && /^\d+$/.test(seed) ? Number(seed) : null}
          />
          <p class="to-rulebook">
            <a href={ruleAddress({ game: game.id, query: "" })}>Read the rulebook</a> of{" "}
            {game.title}
          </p>
        </section>
      )}
      {saved && (
        <SavedGameList
          saved={saved}
          games={catalogue.games}
          onChange={() => setEdits((count) => count + 1)}
        />
      )}
      <IconCredit />
    </main>
  );
}
