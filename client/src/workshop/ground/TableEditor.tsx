import { useState } from "preact/hooks";
import type { Point } from "../../table/camera";
import type { Palette } from "../../wire";
import type { Editor } from "../editor";
import { Mistakes, WithPalette } from "./controls";
import { useDesk } from "./table/desk";
import type { TableMistake } from "./table/layout";
import { TableForms } from "./table/TableForms";
import { TableKit } from "./table/TableKit";
import { TableStage } from "./table/TableStage";

function TableDrawing({ editor, palette }: { editor: Editor; palette: Palette }) {
  const desk = useDesk(editor, palette);
  const [sought, seek] = useState<Point>();
  const mistakes = desk.layout.locate(editor.draft.mistakes);
  function show({ at, thing }: TableMistake) {
    seek(at);
    desk.take("select");
    desk.setSelection(thing);
  }
  return (
    <div class="drawing">
      <TableKit desk={desk} />
      <TableStage {...{ desk, mistakes, sought }} />
      <aside aria-label="Selected">
        <Mistakes {...{ editor, mistakes, show }} />
        <TableForms editor={editor} desk={desk} />
      </aside>
    </div>
  );
}

export function TableEditor({ editor }: { editor: Editor }) {
  return (
    <WithPalette>{(palette) => <TableDrawing editor={editor} palette={palette} />}</WithPalette>
  );
}
