import type { Forms } from "../wire";
import { Dictionary, List } from "./collections";
import { isTable, listOf, remove, set, shippedAt, valueAt } from "./documents";
import { EffectComposer } from "./EffectComposer";
import type { Editor, Place } from "./editor";
import { FieldsAt } from "./FieldsAt";
import { Chips, IconPicker, NumberInput, RemoveButton, Select } from "./inputs";
import { blankOf, choicesOf, innerOf, isOptional, type Schema, useForms } from "./schema";

const LONGEST_LINE = 200;

export interface ControlProps {
  editor: Editor;
  place: Place;
  schema: Schema;
  label: string;
}

/** Which kind of control suits a field. */
export function shapeOf(forms: Forms, schema: Schema) {
  if (schema.properties) return "table";
  if (schema.type === "object") return "dictionary";
  if (schema.type === "array") {
    const item = innerOf(forms, schema, 0);
    if (item.properties?.permits) return "effects";
    if (item.enum || item.refers) return "chips";
    return schema.prefixItems && !item.properties ? "numbers" : "list";
  }
  if (schema.enum || schema.refers) return "choice";
  if (schema.type === "boolean") return "switch";
  if (schema.type !== "string") return "number";
  if (schema.format === "icon") return "icon";
  return (schema.maxLength ?? Infinity) > LONGEST_LINE ? "prose" : "line";
}

/** What a value is changed with, without its label and help. */
export function Control(props: ControlProps) {
  const { editor, place, schema, label } = props;
  const forms = useForms();
  const shape = shapeOf(forms, schema);
  const given = valueAt(editor.document, place);
  const value = given ?? schema.default;
  const put = (next: unknown) =>
    editor.edit([next === undefined ? remove(place) : set(place, next)]);
  const type = (next: unknown) =>
    editor.edit([next === "" && isOptional(schema) ? remove(place) : set(place, next)], `${place}`);
  const choicesFor = (field: Schema) => choicesOf(forms, editor.document, field) ?? [];
  const clearer = isOptional(schema) && given != null && !shippedAt(forms.library, place) && (
    <RemoveButton name={label} onClick={() => put(undefined)} />
  );
  if (value == null && ["table", "list", "numbers"].includes(shape)) {
    return (
      <button type="button" onClick={() => put(blankOf(forms, editor.document, schema))}>
        Add {label.toLowerCase()}
      </button>
    );
  }
  switch (shape) {
    case "table":
      // A table may be given as the name of a file that holds it, as a campaign's delve is.
      if (!isTable(value))
        return <Control {...props} schema={{ type: "string", maxLength: 200 }} />;
      return (
        <div class="shop-row">
          <FieldsAt editor={editor} place={place} />
          {clearer}
        </div>
      );
    case "dictionary":
      return <Dictionary {...props} />;
    case "list":
      return <List {...props} />;
    case "effects":
      return <EffectComposer {...props} />;
    case "chips":
      return (
        <Chips
          label={`Add to ${label.toLowerCase()}`}
          prompt="Add…"
          choices={choicesFor(innerOf(forms, schema, 0))}
          chosen={listOf(value)}
          onChange={put}
        />
      );
    case "numbers":
      return (
        <div class="shop-row">
          {schema.prefixItems?.map((part, index, parts) => (
            <NumberInput
              key={index}
              label={`${label} ${index + 1}`}
              schema={part}
              value={listOf(value)[index]}
              onType={(next) =>
                type(parts.map((_, at) => (at === index ? next : (listOf(value)[at] ?? 0))))
              }
            />
          ))}
          {clearer}
        </div>
      );
    case "choice": {
      const none = isOptional(schema) ? "Not given" : undefined;
      return <Select {...{ label, value, none }} choices={choicesFor(schema)} onChoose={put} />;
    }
    case "switch":
      return (
        <input
          type="checkbox"
          aria-label={label}
          checked={value === true}
          onChange={(event) => put(event.currentTarget.checked)}
        />
      );
    case "number": {
      const onClear = schema.default === undefined ? undefined : () => put(undefined);
      return <NumberInput {...{ label, schema, value, onClear }} onType={type} />;
    }
    case "icon":
      return (
        <div class="shop-row">
          <IconPicker label={label} value={value} onChoose={put} />
          {clearer}
        </div>
      );
    default: {
      const Tag = shape === "prose" ? "textarea" : "input";
      return (
        <Tag
          dir="auto"
          aria-label={label}
          value={`${value ?? ""}`}
          onInput={(event: Event) => type((event.currentTarget as HTMLInputElement).value)}
        />
      );
    }
  }
}
