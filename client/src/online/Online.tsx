import type { ComponentChildren } from "preact";
import { TableTalk } from "../comments/talk";
import type { Game } from "../table/game";
import type { TableProps } from "../table/TablePage";
import { SharedSitting } from "./Pointing";

/** Lets the board, the log and the rules inside it be pointed at and commented on. */
export function Online(props: TableProps<Game> & { children: ComponentChildren }) {
  const { sitting, playback, children } = props;
  const { latest, log, isPlaying } = playback;
  const onShow = isPlaying ? (log.at(-1)?.moment ?? 0) : latest.moment;
  return (
    <SharedSitting.Provider value={latest.table.is_shared ? sitting : undefined}>
      <TableTalk sitting={sitting} moment={onShow}>
        {children}
      </TableTalk>
    </SharedSitting.Provider>
  );
}
