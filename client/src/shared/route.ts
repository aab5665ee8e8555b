import { useEffect, useState } from "preact/hooks";

/** The address after the #, as the parts of its path and its query. */
export function useRoute(): { path: string[]; query: string } {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  const [path = "", ...query] = hash.slice(1).split("?");
  return { path: path.split("/").filter(Boolean), query: query.join("?") };
}

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Dicewright` : "Dicewright";
  }, [title]);
}
