import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../common/api";
import type { OddsAnswer, OddsQuestion } from "../wire";

interface Reply {
  /** The question that it is to, as JSON. */
  to?: string;
  answer?: OddsAnswer;
  problem?: string;
}

/** One question is in flight at a time, and then the latest goes. The last answer stays up. */
export function useAnswer(question: OddsQuestion): Reply & { isStale: boolean } {
  const wanted = JSON.stringify(question);
  const [reply, setReply] = useState<Reply>({});
  const isAsking = useRef(false);
  useEffect(() => {
    if (isAsking.current || reply.to === wanted) return;
    isAsking.current = true;
    request<OddsAnswer>("/api/odds", "POST", question)
      .then(
        (answer) => ({ answer }),
        (error: Error) => ({ answer: reply.answer, problem: error.message }),
      )
      .then((next) => {
        isAsking.current = false;
        setReply({ to: wanted, ...next });
      });
  }, [wanted, reply]);
  return { ...reply, isStale: reply.to !== wanted };
}

/** From lines of KEY=VALUE. One that is still being typed is left out. */
export function settingsIn(text: string): Record<string, string> {
  const lines = text.matchAll(/^ *([^=\s]+) *= *(\S.*)$/gm);
  return Object.fromEntries([...lines].map(([, key, value]) => [key, value]));
}
