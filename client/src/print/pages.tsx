import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { IconCredit } from "../common/Icon";
import type { PrintedTable } from "../wire";
import { roomOn } from "./paper";

const PIXELS_AN_INCH = 96;
/** Text may wrap a little differently on paper. */
const SAFE_SHARE = 0.97;
const MOST_SHRINKINGS = 30;
/** Only these may be broken anywhere, since that lets a table squeeze their column. */
const LONG_WORD = /\S{14}/;

/** What every page needs: the room on the paper, and the scenario's name for its header. */
export const Stationery = createContext({ room: roomOn("A4"), title: "" });

interface PageProps {
  heading: string;
  children: ComponentChildren;
  hasIcons?: boolean;
}

function Header({ heading, isToScale }: { heading: string; isToScale?: boolean }) {
  return (
    <header class="running-head">
      <h2 dir="auto">{heading}</h2>
      <span dir="auto">{useContext(Stationery).title}</span>
      {isToScale && <span class="check-rule">1 inch</span>}
    </header>
  );
}

/** Exactly one page. */
export function Leaf(props: PageProps & { isToScale?: boolean }) {
  return (
    <section class={props.isToScale ? "leaf to-scale" : "leaf"} aria-label={props.heading}>
      <Header heading={props.heading} isToScale={props.isToScale} />
      <div class="leaf-body">
        {props.children}
        {props.hasIcons && <IconCredit />}
      </div>
    </section>
  );
}

/** As many pages as it takes. The browser breaks them. */
export function Scroll({ heading, children, hasIcons }: PageProps) {
  return (
    <section class="scroll" aria-label={heading}>
      <Header heading={heading} />
      {hasIcons && <IconCredit />}
      {children}
    </section>
  );
}

/** Its type is made smaller until it is no taller than a page. */
export function OnOnePage(props: { class: string; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const limit = useContext(Stationery).room.height * PIXELS_AN_INCH * SAFE_SHARE;
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    element.style.removeProperty("--scale");
    for (let scale = 1, n = 0; n < MOST_SHRINKINGS && element.offsetHeight > limit; n++) {
      scale *= Math.min(0.98, Math.cbrt(limit / element.offsetHeight));
      element.style.setProperty("--scale", `${scale}`);
    }
  }, [limit, props.children]);
  return (
    <div ref={box} class={props.class}>
      {props.children}
    </div>
  );
}

export function Listed({ table }: { table: PrintedTable }) {
  const isFigures = table.columns.map((_, column) =>
    table.rows.every((row) => /^[-−+]?[\d.]+"?$/.test(row[column] ?? "")),
  );
  const line = (cells: string[], Cell: "td" | "th", key?: number) => (
    <tr key={key}>
      {cells.map((text, column) => (
        <Cell key={column} class={isFigures[column] ? "figures" : undefined}>
          <bdi class={LONG_WORD.test(text) ? "unbroken" : undefined}>{text}</bdi>
        </Cell>
      ))}
    </tr>
  );
  return (
    <>
      {table.title && <h3>{table.title}</h3>}
      <table>
        <thead>{line(table.columns, "th")}</thead>
        <tbody>
          {table.rows.map((row, index) => line(row, "td", index))}
          {table.total && line(table.total, "th")}
        </tbody>
      </table>
    </>
  );
}
