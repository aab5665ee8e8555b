import { useEffect, useState } from "preact/hooks";
import { readAddress, takeKey } from "./access";

export function useRoute(): { path: string[]; query: string } {
  const [route, setRoute] = useState(() => {
    takeKey();
    return readAddress();
  });
  useEffect(() => {
    // Under another link, nothing that the page has been told still holds.
    const follow = () => (takeKey() ? location.reload() : setRoute(readAddress()));
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}

export function momentAddress(table: string, moment: number): string {
  return `#/table/${table}/moment/${moment}`;
}

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Dicewright` : "Dicewright";
  }, [title]);
}
