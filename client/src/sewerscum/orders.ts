import { useState } from "preact/hooks";
import { bearing } from "../common/geometry";
import { distance, type Point } from "../table/camera";
import { usePreview } from "../table/previews";
import { holdsFigure } from "../table/seats";
import type { TableProps } from "../table/TablePage";
import type { Gestures } from "../table/Viewport";
import type { AttackOdds, Plan, Preview, Query, View } from "../wire";
import { isOnMap, isSame, middleOf, nudged, type Square, squareAt, turnBetween } from "./geometry";
import { type Cast, isFallen, type Sewerscum } from "./scene";

/** A square, and the figure on it if that is what is pointed at. */
export interface Spot {
  square: Square;
  figure?: number;
}

/** Where a drag that began on a square now points. */
interface Pull {
  square: Square;
  toward: Square;
  facing: number;
}

/** What the player has picked for one decision. Teammates' plans and comments don't disturb it. */
interface Picks {
  occasion: string;
  figure?: number;
  weapon?: number;
  pinned?: Spot;
  pull?: Pull;
}

/** Around a fallen figure, the square itself can still be pointed at. */
const FALLEN_RADIUS = 0.36;
const AIM_DEGREES = 23;

export function spotAt(point: Point, cast: Cast): Spot {
  const square = squareAt(point);
  const here = [...cast.values()]
    .map((sheet) => sheet.token)
    .filter((token) => isSame(token.square, square) && token.state !== "gone");
  const fallen = distance(point, middleOf(square)) < FALLEN_RADIUS ? here : [];
  const token =
    here.find((each) => !isFallen(each)) ?? fallen.find((each) => each.state !== "dead");
  return { square, figure: token?.id };
}

/** Undefined while the drag is still within its first square. */
function pullOf(from: Point, to: Point): Pull | undefined {
  const [square, toward] = [squareAt(from), squareAt(to)];
  if (isSame(square, toward)) return undefined;
  return { square, toward, facing: Math.round(bearing(middleOf(square), to) / 45) % 8 };
}

/** The best attack on the foe under the pull, or failing that on one in line with it. */
function attackAlong(pull: Pull, preview: Preview, cast: Cast): AttackOdds | undefined {
  const squareOf = (attack: AttackOdds) => cast.get(attack.target)?.token.square ?? pull.square;
  const isInLine = (attack: AttackOdds) =>
    Math.abs(
      turnBetween(bearing(pull.square, pull.toward), bearing(pull.square, squareOf(attack))),
    ) < AIM_DEGREES;
  return (
    preview.attacks.find((attack) => isSame(squareOf(attack), pull.toward)) ??
    preview.attacks.find(isInLine)
  );
}

function planAlong(pull: Pull, preview: Preview, cast: Cast): Plan {
  const { figure, square } = preview;
  const turn: Plan = { kind: "go", figure, to: square, facing: pull.facing, deed: null };
  return attackAlong(pull, preview, cast)?.plan ?? turn;
}

/** Turns pointing, clicks and drags into previews and plans. */
export function useOrders({ sitting, playback }: TableProps<Sewerscum>, view: View, cast: Cast) {
  const { latest } = playback;
  const { prompt, tiles, second } = view;
  const commands = view.commands.filter(
    ({ figure }) => sitting.canOrder && holdsFigure(latest, figure),
  );
  const commandOf = (figure: number | undefined) => commands.find((each) => each.figure === figure);
  const due = commandOf(prompt?.figure);
  const occasion = `${sitting.upsets} ${sitting.ordersTaken} ${second} ${due?.figure}`;
  const [stored, store] = useState<Picks>({ occasion });
  const [pointer, setPointer] = useState<Point | undefined>(undefined);
  const [inspected, inspect] = useState<number | undefined>(undefined);
  const picks = stored.occasion === occasion ? stored : { occasion };
  const pick = (changes: Partial<Picks>) => store({ ...picks, ...changes });

  const command =
    commandOf(picks.figure) ?? due ?? commands.find(({ plan }) => !plan) ?? commands[0];
  const selected = view.figures.find(({ token }) => token.id === command?.figure);
  const drawn = selected && cast.get(selected.token.id);
  // Nobody should order a figure that is still drawn on its way to where it stands.
  const active =
    selected && drawn && isSame(drawn.token.square, selected.token.square) ? command : undefined;

  const isTarget = ({ figure }: Spot) => figure !== undefined && active?.targets.includes(figure);
  const canSelect = (spot: Spot) =>
    !isTarget(spot) && spot.figure !== command?.figure && commandOf(spot.figure);
  const isOwnSquare = (square: Square) =>
    selected !== undefined && isSame(square, selected.token.square);

  function queryOf(spot: Spot | undefined): Query | undefined {
    if (!active || !spot || !isOnMap(tiles, spot.square) || canSelect(spot)) return undefined;
    const target = isTarget(spot) ? (spot.figure ?? null) : null;
    const square = target === null ? spot.square : null;
    return { figure: active.figure, square, target, weapon: picks.weapon ?? null };
  }

  const pointed = pointer && spotAt(pointer, cast);
  const { pull, pinned } = picks;
  const asked = pull ? { square: pull.square } : (pinned ?? pointed);
  const answer = usePreview(sitting.previews, queryOf(asked));
  const preview =
    answer?.type === "preview" && answer.preview.game === "sewerscum" ? answer.preview : undefined;

  function select(figure: number | undefined) {
    store({ occasion, figure: commandOf(figure) ? figure : picks.figure });
    inspect(commandOf(figure) || figure === inspected ? undefined : figure);
  }

  function give(plans: Plan[]) {
    inspect(undefined);
    sitting.give(plans);
  }

  function pin(at: Point) {
    const spot = spotAt(at, cast);
    if (queryOf(spot)) pick({ pinned: spot });
    else select(spot.figure);
  }

  function tap(at: Point) {
    const spot = spotAt(at, cast);
    const query = queryOf(spot);
    if (pinned && !isSame(pinned.square, spot.square)) return pick({ pinned: undefined });
    if (!query)
      return spot.figure === undefined && !playback.isWatched
        ? playback.skip()
        : select(spot.figure);
    // A click meant only to select the figure must not spend its move.
    if (!pinned && !isTarget(spot) && isOwnSquare(spot.square)) return pin(at);
    inspect(undefined);
    sitting.giveFrom(query, ({ preview }) => preview.plan);
  }

  const gestures: Gestures = {
    point(at) {
      const spot = at && spotAt(at, cast);
      if (JSON.stringify(spot) !== JSON.stringify(pointed)) setPointer(at);
    },
    tap,
    inspect: pin,
    claimsDrag(from) {
      const square = squareAt(from);
      return (
        !!active &&
        (isOwnSquare(square) ||
          active.reach.some(({ squares }) => squares.some((each) => isSame(each, square))))
      );
    },
    drag(from, to) {
      const next = pullOf(from, to);
      if (JSON.stringify(next) !== JSON.stringify(pull)) pick({ pull: next, pinned: undefined });
    },
    drop(from, to) {
      const final = pullOf(from, to);
      const query = final && queryOf({ square: final.square });
      pick({ pull: undefined });
      setPointer(to);
      if (query)
        sitting.giveFrom(query, ({ preview }) =>
          preview.game === "sewerscum" ? planAlong(final, preview, cast) : preview.plan,
        );
    },
    cancel: () => pick({ pull: undefined, pinned: undefined }),
    key(key) {
      const at = pointer ?? middleOf(selected?.token.square ?? [0, 0]);
      const next = nudged(tiles, at, key);
      if (next) setPointer(next);
      if (key === "Enter") tap(at);
      if (key === "p") pin(at);
      return next !== undefined || key === "Enter" || key === "p";
    },
  };

  const attack = preview && (pull ? attackAlong(pull, preview, cast) : preview.attacks[0]);
  return {
    gestures,
    select,
    give,
    pickWeapon: (weapon: number | undefined) => pick({ weapon }),
    weapon: picks.weapon,
    selected,
    commands,
    command,
    /** The command, once its figure can be ordered on the board. */
    active,
    pointed: pointed && isOnMap(tiles, pointed.square) ? pointed : undefined,
    inspected,
    anchor: asked?.square,
    isPinned: pinned !== undefined,
    isPulling: pull !== undefined,
    preview,
    objection: answer?.type === "refusal" ? answer : undefined,
    /** The attack to show in full. */
    attack,
    facing: pull ? (attack ?? pull).facing : preview?.facing,
  };
}

export type Orders = ReturnType<typeof useOrders>;
