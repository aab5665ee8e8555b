import { useEffect, useState } from "preact/hooks";
import type { NewTable, Problem, TableOpened } from "../wire";

export const PERSON = "person";

async function request<T>(path: string, init?: RequestInit): Promise<T> {
  const response = await fetch(path, init).catch(() => {
    throw new Error("The server can't be reached. Is Dicewright still running?");
  });
  const body = await response.json();
  if (!response.ok) throw new Error((body as Problem).message);
  return body;
}

/** Neither field is set while the answer is on its way. */
export function useFetched<T>(path: string): { data?: T; problem?: string } {
  const [answer, setAnswer] = useState<{ path: string; data?: T; problem?: string }>();
  useEffect(() => {
    let isWanted = true;
    request<T>(path).then(
      (data) => isWanted && setAnswer({ path, data }),
      (error: Error) => isWanted && setAnswer({ path, problem: error.message }),
    );
    return () => {
      isWanted = false;
    };
  }, [path]);
  return answer?.path === path ? answer : {};
}

/** Opens a table and goes to it. */
export function useStart() {
  const [isStarting, setStarting] = useState(false);
  const [problem, setProblem] = useState<string>();
  async function start(table: NewTable): Promise<void> {
    setStarting(true);
    try {
      const { id } = await request<TableOpened>("/api/tables", {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(table),
      });
      location.hash = `#/table/${id}`;
    } catch (error) {
      setProblem((error as Error).message);
      setStarting(false);
    }
  }
  return { start, isStarting, problem };
}
