import { useEffect, useState } from "preact/hooks";
import { RuleLink } from "../rulebook/RuleLink";
import { useStart } from "../shared/api";
import { Icon } from "../shared/Icon";
import type { Result, TableCard } from "../wire";
import type { Game } from "./game";
import type { Playback } from "./playback";
import { ownSides, playersOf } from "./seats";
import type { TableProps } from "./TablePage";

const SPEEDS = [1, 2, 4];

function ResultCard({ result, table }: { result: Result; table: TableCard }) {
  const { start, isStarting, problem } = useStart();
  const [isFolded, setFolded] = useState(false);
  const { scenario, settings } = table;
  const seats = playersOf(table);
  const isDefeat = ownSides(table).size > 0 && !ownSides(table).has(result.winner ?? 0);
  const icon = result.winner === null ? "scales" : isDefeat ? "death-skull" : "laurel-crown";
  return (
    <section
      class={isFolded ? "result folded" : "result"}
      aria-label="Result"
      data-winner={result.winner}
    >
      {!isFolded && <Icon name={icon} />}
      <h2>{result.headline}</h2>
      {!isFolded && (
        <p>
          {result.text} <RuleLink rule={result.rule} />
        </p>
      )}
      <p class="buttons">
        <button
          type="button"
          class="primary"
          disabled={isStarting}
          onClick={() => start({ scenario, seats, settings, seed: null })}
        >
          Play again
        </button>
        <button type="button" onClick={() => setFolded(!isFolded)}>
          {isFolded ? "Show the result" : "See the board"}
        </button>
        <a href="#/">Another scenario</a>
      </p>
      {problem && <p class="problem">{problem}</p>}
    </section>
  );
}

function Controls({ playback }: { playback: Playback<Game> }) {
  useEffect(() => {
    function skipByKey(event: KeyboardEvent) {
      const target = event.target as Element;
      const isSpace = event.key === " " && !target.closest(".playback button, summary");
      if (target.closest("dialog") || !(isSpace || event.key === "Escape")) return;
      event.preventDefault();
      playback.skip();
    }
    addEventListener("keydown", skipByKey);
    return () => removeEventListener("keydown", skipByKey);
  }, [playback]);
  return (
    <div class="playback buttons">
      {playback.isWatched && (
        <button type="button" onClick={() => playback.setPaused(!playback.isPaused)}>
          {playback.isPaused ? "Resume" : "Pause"}
        </button>
      )}
      {SPEEDS.map((speed) => (
        <button
          key={speed}
          type="button"
          title="Speed of play"
          aria-pressed={speed === playback.speed}
          onClick={() => playback.setSpeed(speed)}
        >
          {speed}×
        </button>
      ))}
      <button type="button" title="Space or Esc" onClick={() => playback.skip()}>
        {playback.isWatched ? "Skip to the end" : "Skip"} ›››
      </button>
    </div>
  );
}

/** What lies over any game's board: trouble, the playback's controls and the result. */
export function Notices({ sitting, playback }: TableProps<Game>) {
  const { refusal } = sitting;
  const { result } = playback.settled;
  return (
    <>
      {sitting.isLost && (
        <p class="notice" role="alert">
          The connection is lost. Reconnecting…
        </p>
      )}
      {refusal && !sitting.isLost && (
        <p class="notice" role="alert">
          {refusal.message} <RuleLink rule={refusal.rule} />{" "}
          <button type="button" aria-label="Dismiss" onClick={() => sitting.onRefusal(undefined)}>
            ×
          </button>
        </p>
      )}
      {playback.isPlaying && <Controls playback={playback} />}
      {result && <ResultCard result={result} table={playback.latest.table} />}
    </>
  );
}
