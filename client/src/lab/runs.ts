import { useEffect, useReducer } from "preact/hooks";
import { request, useFetched } from "../common/api";
import type { NewRun, RunCard, RunCards } from "../wire";

export type Experiment = NewRun["experiment"];

const RUNS = "/api/lab/runs";
const POLL_MS = 400;
const RETRY_MS = 3000;

export const runPath = (run: RunCard, rest = "") => `${RUNS}/${run.id}${rest}`;

export function isActive({ state }: RunCard): boolean {
  return state === "waiting" || state === "playing" || state === "writing";
}

/** Throws the lab's message if the experiment has a mistake in it. */
export function startRun(experiment: Experiment): Promise<RunCard> {
  return request(RUNS, "POST", { experiment });
}

/** Every run, kept up to date while any is active. */
export function useRuns() {
  const [version, bump] = useReducer((count: number, _: undefined) => count + 1, 0);
  const { data, problem } = useFetched<RunCards>(RUNS, version);
  const refresh = () => bump(undefined);
  useEffect(() => {
    if (!problem && !data?.runs.some(isActive)) return;
    const timer = setTimeout(refresh, problem ? RETRY_MS : POLL_MS);
    return () => clearTimeout(timer);
  }, [data, problem, problem && version]);
  return { runs: data?.runs, problem, refresh };
}
