import { INCH } from "../../../doubletime/geometry";
import { effectsOf } from "../../../doubletime/Markers";
import type { AreaView } from "../../../wire";
import { Group, Tools } from "../controls";
import { type Desk, TOOLS } from "./desk";
import { KINDS, type Look } from "./kinds";
import { rectangle } from "./layout";
import { Scenery } from "./TableArt";

const SNAPS = { Off: 1, "½″": INCH / 2, "1″": INCH, "3″": 3 * INCH };
const SAMPLE = rectangle([0.3 * INCH, 0.3 * INCH], [3.7 * INCH, 3.7 * INCH]);

/** The tools, and what they put down. */
export function TableKit({ desk }: { desk: Desk }) {
  const isDrawing = desk.tool === "rectangle" || desk.tool === "polygon";
  return (
    <div class="drawing-kit">
      <Tools tools={TOOLS} chosen={desk.tool} choose={desk.take} />
      <Group title="Terrain" class="in-swatches">
        {(Object.keys(KINDS) as Look[]).map((look) => {
          const plain = { cover: "none", impassable: false, blocks_sight: false } as const;
          const area: AreaView = { look, outline: SAMPLE, ...plain, ...KINDS[look] };
          return (
            <button
              key={look}
              type="button"
              title={effectsOf(area)
                .map(({ text }) => text)
                .join(" · ")}
              aria-pressed={isDrawing && look === desk.look}
              onClick={() => desk.dip(look)}
            >
              <Scenery look={look} outline={SAMPLE} size={[4 * INCH, 4 * INCH]} />
              {area.name}
            </button>
          );
        })}
      </Group>
      <Group title="Snap to" class="in-a-row">
        {Object.entries(SNAPS).map(([name, snap]) => (
          <button
            key={name}
            type="button"
            aria-pressed={snap === desk.snap}
            onClick={() => desk.setSnap(snap)}
          >
            {name}
          </button>
        ))}
      </Group>
    </div>
  );
}
