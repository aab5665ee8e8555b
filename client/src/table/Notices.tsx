import { useKeys } from "../common/keys";
import { RuleLink } from "../rulebook/RuleLink";
import type { Game } from "./game";
import type { Playback } from "./playback";
import { ResultCard } from "./ResultCard";
import { Speeds } from "./Speeds";
import type { TableProps } from "./TablePage";
import { UndoRequest } from "./Undo";

function Controls({ playback }: { playback: Playback<Game> }) {
  useKeys(({ key }, target) => {
    const isSkip =
      key === "Escape" || (key === " " && !target.closest(".playback button, summary"));
    if (isSkip) playback.skipToEnd();
    return isSkip;
  });
  return (
    <div class="playback buttons">
      {playback.isWatched && (
        <button type="button" onClick={() => playback.setPaused(!playback.isPaused)}>
          {playback.isPaused ? "Resume" : "Pause"}
        </button>
      )}
      <Speeds playback={playback} />
      <button type="button" title="Space or Esc" onClick={() => playback.skipToEnd()}>
        {playback.isWatched ? "Skip to the end" : "Skip"} ›››
      </button>
    </div>
  );
}

/** What lies over any game's board: trouble, the playback's controls and the result. */
export function Notices({ sitting, playback, beneath }: TableProps<Game> & { beneath?: string }) {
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
      <UndoRequest sitting={sitting} playback={sitting.playback ?? playback} />
      {playback.isPlaying && !sitting.replay && <Controls playback={playback} />}
      {result && (
        <ResultCard
          key={!sitting.replay}
          sitting={sitting}
          playback={playback}
          result={result}
          beneath={beneath}
        />
      )}
    </>
  );
}
