import type { ComponentChildren } from "preact";
import type { Forms } from "../wire";
import { ArmyBuilder } from "./ArmyBuilder";
import { Entries } from "./Entries";
import type { Editor, Place } from "./editor";
import { FieldsAt } from "./FieldsAt";
import { MapEditor } from "./ground/MapEditor";
import { TableEditor } from "./ground/TableEditor";
import { RuleSettings } from "./RuleSettings";
import { innerOf, schemaAt, titleOf } from "./schema";
import { Spreadsheets } from "./spreadsheets/Spreadsheets";

export interface Tab {
  id: string;
  name: string;
  /** Whether a mistake at that place is mended here. The first tab to say so has it. */
  holds?(place: Place): boolean;
  show(entry: string | undefined): ComponentChildren;
}

const ON_A_TABLE: Place = ["table", "terrain", "objectives"];
const OF_A_LIST: Place = ["army", "list", "units"];

/** Only the drawing boards and the army builder know a game. The rest follow from its schema. */
export function formTabs(editor: Editor, forms: Forms): Tab[] {
  const fields = schemaAt(forms, []).properties ?? {};
  const tables = Object.keys(fields)
    .filter((key) => innerOf(forms, schemaAt(forms, [key]), "").properties)
    .sort((one, other) => Number(one === "variants") - Number(other === "variants"));
  const elsewhere = ["game", "map", "points_limit", "rules", "variant", ...tables];
  const tabs: (Tab | undefined)[] = [
    fields.map && {
      id: "map",
      name: "Map",
      holds: ([key, , field]) => key === "map" || key === "features" || field === "figures",
      show: () => <MapEditor editor={editor} />,
    },
    fields.table && {
      id: "table",
      name: "Table",
      holds: ([key = "", , field]) => ON_A_TABLE.includes(key) || field === "zone",
      show: () => <TableEditor editor={editor} />,
    },
    fields.armies && {
      id: "lists",
      name: "Army builder",
      holds: ([key, , field = ""]) =>
        key === "points_limit" || (key === "sides" && OF_A_LIST.includes(field)),
      show: () => <ArmyBuilder editor={editor} />,
    },
    {
      id: "scenario",
      name: editor.draft.is_campaign ? "Campaign" : "Scenario",
      holds: ([key]) => key !== undefined && !elsewhere.includes(`${key}`),
      show: () => (
        <div class="shop-sheet">
          <FieldsAt editor={editor} place={[]} omit={elsewhere} />
        </div>
      ),
    },
    ...tables.map(
      (table): Tab => ({
        id: table,
        name: titleOf(schemaAt(forms, [table]), table),
        holds: ([key]) => key === table,
        show: (entry) => <Entries key={table} {...{ editor, table, entry }} />,
      }),
    ),
    {
      id: "rules",
      name: "Rules",
      holds: ([key]) => key === "rules" || key === "variant",
      show: () => <RuleSettings editor={editor} />,
    },
    { id: "spreadsheets", name: "Spreadsheets", show: () => <Spreadsheets editor={editor} /> },
  ];
  return tabs.filter((tab) => tab !== undefined);
}
