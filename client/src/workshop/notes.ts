import { createContext } from "preact";
import { useFetched } from "../common/api";
import type { Notes } from "../wire";
import type { Editor } from "./editor";
import { filePath } from "./saving";

export const NotesContext = createContext<Notes | undefined>(undefined);

/** What the server makes of the file. The last answer stands until the next has come. */
export function useNotes({ draft }: Editor): Notes | undefined {
  return useFetched<Notes>(filePath(draft.name, "/notes"), draft.revision).data;
}
