import { createContext } from "preact";
import { useFetched } from "../common/api";
import type { Notes } from "../wire";
import type { Editor } from "./editor";
import { filePath } from "./saving";

const NO_NOTES: Notes = { used: {}, sentences: {}, musters: [] };

export const NotesContext = createContext<Notes | undefined>(undefined);

/** What the server makes of the file. The last answer stands until the next has come. */
export function useNotes({ draft }: Editor): Notes | undefined {
  const { data, problem } = useFetched<Notes>(filePath(draft.name, "/notes"), draft.revision);
  return problem ? NO_NOTES : data;
}
