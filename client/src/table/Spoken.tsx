import { useEffect, useState } from "preact/hooks";

/** Long enough that a held arrow key is not read out step by step. */
export const PAUSE_MS = 250;

/** Joins what there is to say, with a stop after each part. */
export function sentences(parts: (string | false | null | undefined)[]): string {
  return parts.flatMap((part) => (part ? part.trim().replace(/([^.?!…])$/, "$1.") : [])).join(" ");
}

/** Read out by a screen reader once it has stopped changing, and not shown. */
export function Spoken({ text }: { text: string }) {
  const [said, say] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => say(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <p class="unseen reading-out" aria-live="polite" aria-atomic="true">
      {said}
    </p>
  );
}
