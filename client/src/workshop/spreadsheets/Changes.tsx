import { useState } from "preact/hooks";
import type { SheetPreview, TableChanges } from "../../wire";

const ROWS_AT_ONCE = 100;

/** What an import would do, or why it can't be done. */
export function Changes({ preview }: { preview: SheetPreview }) {
  const { problems, notes, tables } = preview;
  return (
    <>
      {problems.length > 0 && (
        <div role="alert">
          <p>Mend these in the spreadsheet, save it, and choose it again.</p>
          <ul class="remarks problem">
            {problems.map(({ message }) => (
              <li key={message}>{message}</li>
            ))}
          </ul>
        </div>
      )}
      {notes.length > 0 && (
        <ul class="remarks faint" aria-label="Notes">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      {problems.length === 0 && tables.map((table) => <OneTable key={table.sheet} {...table} />)}
    </>
  );
}

function OneTable({ title, rows, unchanged, ignored_columns: ignored }: TableChanges) {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const added = rows.filter((row) => row.kind === "added").length;
  return (
    <section aria-label={`Changes to ${title}`}>
      <p>
        <strong>{title}:</strong> {added} added, {rows.length - added} changed, {unchanged}{" "}
        unchanged
      </p>
      {ignored.length > 0 && <p class="ignored">Ignored columns: {ignored.join(", ")}</p>}
      {rows.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>Row</th>
              <th>Name</th>
              <th>Change</th>
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shown).map(({ row, key, name, kind, cells }) => (
              <tr key={row}>
                <td>{row}</td>
                <td>
                  <bdi>{name}</bdi> <bdi class="faint">{key}</bdi>
                </td>
                <td>
                  {kind === "added" && <ins>Added</ins>}
                  {cells.map(({ column, before, after }) => (
                    <p key={column}>
                      {column} from <del dir="auto">{before || "nothing"}</del> to{" "}
                      <ins dir="auto">{after || "nothing"}</ins>
                    </p>
                  ))}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {rows.length > shown && (
        <button type="button" onClick={() => setShown(shown * 4)}>
          Show more of the other {rows.length - shown}
        </button>
      )}
    </section>
  );
}
