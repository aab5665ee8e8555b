import type { Game } from "./game";
import type { Playback } from "./playback";

const SPEEDS = [1, 2, 4];

export function Speeds({ playback }: { playback: Playback<Game> }) {
  return SPEEDS.map((speed) => (
    <button
      key={speed}
      type="button"
      title="Speed of play"
      aria-pressed={speed === playback.speed}
      onClick={() => playback.setSpeed(speed)}
    >
      {speed}×
    </button>
  ));
}
