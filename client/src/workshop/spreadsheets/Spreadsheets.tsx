import { download, useAttempt } from "../../common/api";
import type { Editor } from "../editor";

/** The file's tables, out to a spreadsheet and back. */
export function Spreadsheets({ editor }: { editor: Editor }) {
  const { attempt, problem } = useAttempt();
  async function save() {
    const { name } = await editor.settled();
    const path = `/api/workshop/files/${encodeURIComponent(name)}/spreadsheet`;
    await download(path, name.replace(/toml$/, "xlsx"));
  }
  return (
    <section>
      <button type="button" onClick={() => attempt(save)}>
        Every table as xlsx
      </button>
      {problem && <p class="problem">{problem}</p>}
    </section>
  );
}
