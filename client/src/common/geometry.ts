import type { Point } from "../table/camera";

/** Degrees clockwise from up. */
export function bearing(from: Point, to: Point): number {
  return ((Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI + 360) % 360;
}

/** A number from 0 to 1 that is always the same for a place, so a board always looks the same. */
export function scatter([x, y]: Point, salt = 0): number {
  const wave = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}

export const ARROWS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};
