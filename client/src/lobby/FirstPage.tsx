import "./lobby.css";
import { useState } from "preact/hooks";
import { useFetched } from "../common/api";
import { Icon, IconCredit } from "../common/Icon";
import { useTitle } from "../common/route";
import { Trouble } from "../common/Trouble";
import { ruleAddress } from "../rulebook/source";
import type { Catalogue, GameCard, SavedGames, ScenarioCard } from "../wire";
import { addressOf, fileOf } from "../workshop/addresses";
import { EditLink } from "../workshop/EditLink";
import { Continue, SavedGameList } from "./SavedGames";
import { Setup } from "./Setup";
import { Shelf } from "./Shelf";

function teachingFirst(game: GameCard): ScenarioCard[] {
  const rank = (scenario: ScenarioCard) => Number(scenario.teaches && !fileOf(scenario.id));
  return game.scenarios.toSorted((a, b) => rank(b) - rank(a));
}

export function FirstPage({ query }: { query: URLSearchParams }) {
  const { data: catalogue, problem } = useFetched<Catalogue>("/api/catalogue");
  const [clicked, choose] = useState<string>();
  const [edits, setEdits] = useState(0);
  const { data: saved, problem: unlisted } = useFetched<SavedGames>("/api/tables", edits);
  const trouble = unlisted ?? saved?.trouble;
  useTitle(undefined);
  if (problem) return <Trouble message={problem} />;
  const header = (
    <header>
      <p class="wordmark">
        <Icon name="rolling-dices" /> Dicewright
      </p>
      {saved && <Continue saved={saved} />}
      <nav aria-label="For designers">
        <a href="#/lab">Lab</a> · <a href="#/odds">Odds</a> · <a href={addressOf()}>Workshop</a>
      </nav>
    </header>
  );
  if (!catalogue) {
    return (
      <main class="lobby">
        {header}
        <p role="status">Setting out the games…</p>
      </main>
    );
  }
  const scenarios = catalogue.games.flatMap(teachingFirst);
  const wanted = clicked ?? query.get("scenario");
  const chosen = scenarios.find((scenario) => scenario.id === wanted) ?? scenarios[0];
  const game = catalogue.games.find((each) => chosen && each.scenarios.includes(chosen));
  const seed = query.get("seed");
  return (
    <main class="lobby">
      {header}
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
          <Shelf scenarios={teachingFirst(game)} chosen={chosen} onChoose={choose} />
          <Setup
            game={game}
            scenario={chosen}
            seed={seed && /^\d+$/.test(seed) ? Number(seed) : null}
          />
          <p class="to-rulebook">
            <a
              href={ruleAddress({
                game: game.id,
                query: `${new URLSearchParams({ scenario: chosen.id })}`,
              })}
            >
              Read the rulebook
            </a>{" "}
            of {game.title}, or try a change to it in{" "}
            <a href={`#/lab?${new URLSearchParams({ scenario: chosen.id })}`}>the lab</a>.{" "}
            <EditLink scenario={chosen.id} />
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
