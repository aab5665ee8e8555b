import "./comments.css";
import { momentAddress } from "../common/route";
import { RuleLink } from "../rulebook/RuleLink";
import type { Comment } from "../wire";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** One comment. `game` names its game, where comments from several are mixed. */
export function Remark({ comment, game }: { comment: Comment; game?: string }) {
  const { table, moment, time, author, text, rule, quote } = comment;
  return (
    <li class="remark">
      <header>
        <bdi class="author">{author}</bdi>
        <RuleLink rule={rule} />
        <time class="faint">{WHEN.format(comment.created * 1000)}</time>
        <a class="moment" href={momentAddress(table, moment)} title="Replay this moment">
          {game && (
            <>
              <bdi>{game}</bdi> ·{" "}
            </>
          )}
          {time || "The start"}
        </a>
      </header>
      {quote && <blockquote dir="auto">{quote}</blockquote>}
      <p dir="auto">{text}</p>
    </li>
  );
}
