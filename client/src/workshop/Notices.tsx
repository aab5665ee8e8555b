import type { Mistake } from "../wire";
import { valueAt } from "./documents";
import type { Place, Table } from "./editor";
import type { Deed, OpenFile } from "./saving";
import { labelOf, nameOf } from "./schema";

const LONGEST_ECHO = 200;

/** Such as "Fighters › Giant rat › Wounds". */
function trailOf(document: Table, place: Place): string {
  return place
    .map((step, depth) => {
      const plain = typeof step === "number" ? `${step + 1}` : labelOf(step);
      return nameOf(valueAt(document, place.slice(0, depth + 1)), plain);
    })
    .join(" › ");
}

function Unsaved({ deeds, document }: { deeds: Deed[]; document: Table }) {
  const text = deeds.findLast((deed) => deed.text != null)?.text;
  const lines = new Map(
    deeds
      .flatMap((deed) => deed.edits ?? [])
      .map(({ op, place, value }) => [
        trailOf(document, place),
        op === "remove" ? "removed" : JSON.stringify(value).slice(0, LONGEST_ECHO),
      ]),
  );
  return (
    <>
      <ul>
        {[...lines].map(([trail, value]) => (
          <li key={trail}>
            <b>{trail}:</b> {value}
          </li>
        ))}
      </ul>
      {text != null && (
        <label>
          Your text, which would replace the whole file
          <textarea readOnly value={text} />
        </label>
      )}
    </>
  );
}

/** What has happened to the file, and to changes that could not be saved in it. */
export function Notices({ file, document }: { file: OpenFile; document: Table }) {
  const { waiting, unsaved, refusal } = file.kept;
  return (
    <div class="shop-notices">
      {file.trouble && (
        <p class="problem" role="alert">
          {file.trouble} {waiting.length > 0 && "This browser keeps your changes until it is back."}
        </p>
      )}
      {file.notice && <p role="status">{file.notice}</p>}
      {unsaved.length > 0 && (
        <section role="alert" aria-label="Unsaved changes">
          <p class="problem">{refusal} You are looking at the file as it now is, without these:</p>
          <Unsaved deeds={unsaved} document={document} />
          <p>
            <button type="button" onClick={() => file.resolve(true)}>
              Make my changes to this version
            </button>{" "}
            <button type="button" onClick={() => file.resolve(false)}>
              Let my changes go
            </button>
          </p>
        </section>
      )}
    </div>
  );
}

export function MistakeList(props: {
  mistakes: Mistake[];
  document: Table;
  onGo(to: Place): void;
}) {
  if (props.mistakes.length === 0) return null;
  return (
    <ul class="shop-mistakes" aria-label="Mistakes">
      {props.mistakes.map(({ place, message }, index) => (
        <li key={index}>
          <button type="button" onClick={() => props.onGo(place)}>
            <b>{trailOf(props.document, place) || "The file"}</b> {message}
          </button>
        </li>
      ))}
    </ul>
  );
}
