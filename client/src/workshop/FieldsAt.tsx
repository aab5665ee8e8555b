import "./fields.css";
import { Control, type ControlProps, shapeOf } from "./Control";
import { isSame, remove, shippedAt, tableOf, valueAt } from "./documents";
import type { Editor, Place } from "./editor";
import { Mistakes, RemoveButton } from "./inputs";
import { innerOf, type Schema, schemaAt, titleOf, useForms } from "./schema";

const LONGEST_ECHO = 24;
const HEADINGS = ["name", "title", "icon", "summary", "text"];
const MARK_THEIR_OWN = ["table", "dictionary", "list", "effects"];
const COLLECTIONS = [...MARK_THEIR_OWN, "chips"];

function helpFor({ description, minimum, maximum }: Schema): string {
  const bounds = minimum !== undefined && maximum !== undefined;
  const range =
    bounds && `From ${minimum.toLocaleString("en")} to ${maximum.toLocaleString("en")}.`;
  return [description?.replace(/(?<![.?])$/, "."), range].filter(Boolean).join(" ");
}

function echoOf(value: unknown): string {
  const words = typeof value === "boolean" ? (value ? "on" : "off") : `${value ?? ""}`;
  const fits = words && words.length <= LONGEST_ECHO && !words.includes("[object");
  return fits ? `Was ${words.replaceAll("_", " ").replaceAll(",", ", ")}` : "Changed";
}

/** A labelled control, with its help, its mistakes and the way back to what ships. */
export function Field(props: ControlProps & { onRemove?(): void }) {
  const { editor, place, schema, label, onRemove } = props;
  const forms = useForms();
  const shape = shapeOf(forms, schema);
  const value = valueAt(editor.document, place);
  const isShipped = !onRemove && (schema.rule || shippedAt(forms.library, place.slice(0, -1)));
  const original = shippedAt(forms.library, place) ?? schema.default;
  const isChanged =
    isShipped && place.length > 1 && value !== undefined && !isSame(value, original);
  const mistakes = editor
    .mistakesAt(place)
    .filter((mistake) => !MARK_THEIR_OWN.includes(shape) || mistake.place.length === place.length);
  return (
    <div
      class="shop-field"
      data-shape={shape}
      data-place={JSON.stringify(place)}
      data-changed={isChanged ? true : undefined}
      data-wrong={mistakes.length ? true : undefined}
    >
      <header>
        <span>{label}</span>
        {isChanged && (
          <button
            type="button"
            class="shop-revert"
            title={`Put ${label.toLowerCase()} back`}
            onClick={() => editor.edit([remove(place)])}
          >
            {echoOf(original)} ↺
          </button>
        )}
        {onRemove && <RemoveButton name={label} onClick={onRemove} />}
      </header>
      <Control {...props} />
      <small>{helpFor(schema)}</small>
      {(shape !== "table" || typeof value !== "object") && (
        <Mistakes mistakes={shape === "table" ? editor.mistakesAt(place) : mistakes} />
      )}
    </div>
  );
}

/** Keys that the schema doesn't know, such as a misspelt one, which can only be removed. */
export function Strays({ editor, place }: { editor: Editor; place: Place }) {
  const { properties = {} } = schemaAt(useForms(), place);
  return Object.keys(tableOf(valueAt(editor.document, place)))
    .filter((key) => !Object.hasOwn(properties, key))
    .map((key) => (
      <div key={key} class="shop-field" data-place={JSON.stringify([...place, key])} data-wrong>
        <header>
          <span>{key}</span>
          <RemoveButton name={key} onClick={() => editor.edit([remove([...place, key])])} />
        </header>
        <Mistakes mistakes={editor.mistakesAt([...place, key])} />
      </div>
    ));
}

/** The form of the table at a place, built from the game's schema. */
export function FieldsAt(props: { editor: Editor; place: Place; omit?: string[] }) {
  const { editor, place, omit = [] } = props;
  const forms = useForms();
  const schema = schemaAt(forms, place);
  function rank(key: string): number {
    if (HEADINGS.includes(key)) return HEADINGS.indexOf(key) - HEADINGS.length;
    return Number(COLLECTIONS.includes(shapeOf(forms, innerOf(forms, schema, key))));
  }
  return (
    <div class="shop-fields" data-place={JSON.stringify(place)}>
      <Mistakes
        mistakes={editor.mistakesAt(place).filter((one) => one.place.length === place.length)}
      />
      {Object.keys(schema.properties ?? {})
        .filter((key) => !omit.includes(key))
        .sort((one, other) => rank(one) - rank(other))
        .map((key) => (
          <Field
            key={`${place} ${key}`}
            editor={editor}
            place={[...place, key]}
            schema={innerOf(forms, schema, key)}
            label={titleOf(innerOf(forms, schema, key), key)}
          />
        ))}
      <Strays editor={editor} place={place} />
    </div>
  );
}
