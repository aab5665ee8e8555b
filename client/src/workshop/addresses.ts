import { request } from "../common/api";
import type { Draft } from "../wire";
import { FILES } from "./saving";

const PREFIX = "workshop/";

export const scenarioOf = (name: string) => PREFIX + name;

/** The file behind one of the user's own scenarios. */
export function fileOf(scenario: string): string | undefined {
  return scenario.startsWith(PREFIX) ? scenario.slice(PREFIX.length) : undefined;
}

/** Of a file, and optionally a tab and an entry there. */
export function addressOf(...parts: string[]): string {
  return ["#/workshop", ...parts.map(encodeURIComponent)].join("/");
}

export async function editCopy(scenario: string): Promise<void> {
  location.hash = addressOf((await request<Draft>(FILES, "POST", { copy_of: scenario })).name);
}
