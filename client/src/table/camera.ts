import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export type Point = [number, number];

export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The point of the board in the middle of the frame, and the pixels to one of the board's units. */
interface Shot {
  centre: Point;
  scale: number;
}

/** How a game's board is framed. Scales are in pixels to one of the board's units. */
export interface Framing {
  /** A board that would be smaller than this when fitted opens closer in, at `opening`. */
  readable: number;
  opening: number;
  greatest: number;
  /** What is shown around the board, in its units. */
  margin: number;
}

export const SQUARES: Framing = { readable: 22, opening: 40, greatest: 160, margin: 0 };

/** What the camera sees, in pixels: the frame's size, and where the board's corner lies in it. */
export interface Lens {
  size: Point;
  origin: Point;
  scale: number;
}

const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

function useSize(frame: RefObject<HTMLElement | null>): Point {
  const [size, setSize] = useState<Point>([1, 1]);
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const measure = () => setSize([element.clientWidth || 1, element.clientHeight || 1]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

/** Pan and zoom over a board of `extent`. When `focus` moves out of the frame, the camera follows. */
export function useCamera(
  frame: RefObject<HTMLElement | null>,
  extent: Point,
  focus: Point | undefined,
  framing: Framing,
) {
  const { greatest, margin } = framing;
  const span = (axis: 0 | 1) => extent[axis] + 2 * margin;
  const size = useSize(frame);
  const [chosen, choose] = useState<Shot | undefined>(undefined);
  const fitted = Math.min(size[0] / span(0), size[1] / span(1), greatest);
  const opening: Shot = {
    centre: [0, 0],
    scale: fitted < framing.readable ? framing.opening : fitted,
  };

  function bounded(shot: Shot): Shot {
    const scale = clamp(shot.scale, fitted, greatest);
    const along = (axis: 0 | 1) => {
      const half = Math.min(size[axis] / scale, span(axis)) / 2 - margin;
      return clamp(shot.centre[axis], half, extent[axis] - half);
    };
    return { centre: [along(0), along(1)], scale };
  }

  const { centre, scale } = bounded(chosen ?? opening);
  const origin = (axis: 0 | 1) => Math.round(size[axis] / 2 - centre[axis] * scale);

  useLayoutEffect(() => {
    if (!focus || scale === fitted || size[0] === 1) return;
    const isOutside = (axis: 0 | 1) =>
      Math.abs(focus[axis] - centre[axis]) * scale > size[axis] * 0.4;
    if (isOutside(0) || isOutside(1)) choose({ centre: focus, scale });
  }, [focus?.[0], focus?.[1], size]);

  return {
    centre,
    lens: { size, origin: [origin(0), origin(1)], scale } satisfies Lens,
    style: {
      width: `${extent[0] * scale}px`,
      height: `${extent[1] * scale}px`,
      transform: `translate(${origin(0)}px, ${origin(1)}px)`,
    },
    toBoard: ([x, y]: Point): Point => [(x - origin(0)) / scale, (y - origin(1)) / scale],
    fit: () => choose({ centre, scale: 0 }),
    pan([dx, dy]: Point): void {
      choose((old) => {
        const shot = bounded(old ?? opening);
        if (shot.scale === fitted) return old;
        return {
          ...shot,
          centre: [shot.centre[0] - dx / shot.scale, shot.centre[1] - dy / shot.scale],
        };
      });
    },
    /** What lies under `pixel` stays under it. */
    zoom(factor: number, pixel: Point = [size[0] / 2, size[1] / 2]): void {
      choose((old) => {
        const shot = bounded(old ?? opening);
        const next = clamp(shot.scale * factor, fitted, greatest);
        const along = (axis: 0 | 1) =>
          shot.centre[axis] + (pixel[axis] - size[axis] / 2) * (1 / shot.scale - 1 / next);
        return { centre: [along(0), along(1)], scale: next === fitted ? 0 : next };
      });
    },
  };
}
