import { useState } from "preact/hooks";
import { Icon } from "../common/Icon";
import { RuleLink } from "../rulebook/RuleLink";
import type { Lesson } from "../wire";

/** It turns to the first of any new lessons, but not before the player has begun. */
export function Lessons({ lessons, hasBegun }: { lessons: Lesson[]; hasBegun: boolean }) {
  const [place, setPlace] = useState({ index: 0, count: lessons.length });
  if (lessons.length !== place.count) {
    const wanted = hasBegun ? place.count : place.index;
    setPlace({ index: Math.max(0, Math.min(wanted, lessons.length - 1)), count: lessons.length });
  }
  const { index } = place;
  const lesson = lessons[index];
  if (!lesson) return null;
  const turn = (by: number) => setPlace({ ...place, index: index + by });
  const isLast = index === lessons.length - 1;
  return (
    <section class="lesson" aria-label="Lesson">
      <Icon name="scroll-unfurled" />
      <div aria-live="polite">
        <h2>{lesson.title}</h2>
        <p>
          {lesson.text} <RuleLink rule={lesson.rule} />
        </p>
      </div>
      <p class="buttons">
        <button
          type="button"
          aria-label="Previous lesson"
          disabled={index === 0}
          onClick={() => turn(-1)}
        >
          ‹
        </button>
        {index + 1} of {lessons.length}
        <button
          type="button"
          class={isLast ? undefined : "primary"}
          aria-label="Next lesson"
          disabled={isLast}
          onClick={() => turn(1)}
        >
          ›
        </button>
      </p>
    </section>
  );
}
