/** A file is drawn while it has mistakes, so nothing here trusts its shape. */

import type { Point } from "../../table/camera";
import type { Edit } from "../../wire";
import type { Place, Table } from "../editor";

export const SIDES = [0, 1];

const isTable = (value: unknown) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const tableOf = (value: unknown): Table => (isTable(value) ? (value as Table) : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const textOf = (value: unknown, otherwise: string) =>
  typeof value === "string" && value ? value : otherwise;
export const numberOf = (value: unknown, otherwise: number) =>
  Number.isFinite(value) ? (value as number) : otherwise;

export function numbersOf(value: unknown, count: number): number[] | undefined {
  const list = listOf(value);
  return list.length === count && list.every(Number.isFinite) ? (list as number[]) : undefined;
}

export const pointOf = (value: unknown) => numbersOf(value, 2) as Point | undefined;
export const pointsOf = (value: unknown) =>
  listOf(value)
    .map(pointOf)
    .filter((point) => point !== undefined);

export const valueAt = (document: Table, place: Place): unknown =>
  place.reduce<Table | undefined>((value, step) => value?.[step], document);
export const isWithin = (place: Place, outer: Place) =>
  outer.every((step, index) => step === place[index]);

export const setting = (place: Place, value: unknown): Edit => ({ op: "set", place, value });
export const removing = (place: Place): Edit => ({ op: "remove", place, value: null });

/** The edit that adds to a list, which need not exist yet, and where the item then is. */
export function appending(document: Table, list: Place, value: unknown): [Edit, Place] {
  const { length } = listOf(valueAt(document, list));
  const place = [...list, length];
  return [length ? { op: "insert", place, value } : setting(list, [value]), place];
}

/** What must be done first, if the file lacks that side. */
export function ensuringSide(document: Table, side: number): Edit[] {
  const sides = listOf(document.sides);
  const both = SIDES.map((each) => tableOf(sides[each]));
  return isTable(sides[side]) ? [] : [setting(["sides"], both)];
}
