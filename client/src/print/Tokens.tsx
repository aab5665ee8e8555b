import { useContext } from "preact/hooks";
import { Icon } from "../common/Icon";
import type { PrintedToken } from "../wire";
import { Leaf, Stationery } from "./pages";
import { type Piece, tokenPages } from "./paper";

/** Thousands of tokens share a few faces, so each is drawn once and named by all that sets it. */
function faceOf({ icon, side, arcs }: PrintedToken): string {
  return `face-${icon}-${side}-${arcs?.join("-")}`;
}

/** 100 across. The sides are told apart by their rims, which needs no colour. */
function Face({ token }: { token: PrintedToken }) {
  return (
    <g id={faceOf(token)} fill="none" stroke="#000">
      <circle r="49.7" stroke-width="0.6" />
      {token.side === 1 && <circle r="46.5" stroke-width="2.6" />}
      {token.side === null && <circle r="46" stroke-width="1" stroke-dasharray="1 3" />}
      {token.arcs && <path d="M0-49l9 12h-18z" fill="#000" />}
      {token.arcs?.flatMap((arc) =>
        [arc, -arc].map((angle) => (
          <path key={angle} d="M0-50v11" stroke-width="1.4" transform={`rotate(${angle})`} />
        )),
      )}
      <g transform="translate(0 -13)" stroke="none">
        <Icon name={token.icon} size={42} />
      </g>
    </g>
  );
}

function Token({ piece }: { piece: Piece }) {
  const { token, left, top, width, height, offset } = piece;
  const style = { left: `${left}in`, top: `${top}in`, width: `${width}in`, height: `${height}in` };
  return (
    <div class="printed-token" style={style}>
      <div style={{ fontSize: `${height / 8}in`, marginLeft: `${-offset}in` }}>
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          <use href={`#${faceOf(token)}`} />
        </svg>
        <span dir="auto">{token.name}</span>
        <b>{token.mark}</b>
      </div>
    </div>
  );
}

export function Tokens({ heading, tokens }: { heading: string; tokens: PrintedToken[] }) {
  const pages = tokenPages(tokens, useContext(Stationery).room);
  const faces = new Map(tokens.map((token) => [faceOf(token), token]));
  return (
    <>
      <svg class="shared-drawings" aria-hidden="true">
        <defs>
          {[...faces].map(([id, token]) => (
            <Face key={id} token={token} />
          ))}
        </defs>
      </svg>
      {pages.map((pieces, page) => (
        <Leaf key={page} heading={heading} hasIcons isToScale>
          {pieces.map((piece, index) => (
            <Token key={index} piece={piece} />
          ))}
        </Leaf>
      ))}
    </>
  );
}
