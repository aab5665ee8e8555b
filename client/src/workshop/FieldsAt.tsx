import type { Editor, Place } from "./editor";

/** The form of the table at a place, built from the game's schema. */
export function FieldsAt(_: { editor: Editor; place: Place; omit?: string[] }) {
  return null;
}
