import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Trouble } from "./Trouble";

const UNLOADED = "This page could not be loaded. Is Dicewright still running? Then reload.";

/** A page whose code is fetched when it is first shown. */
export function lazily<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return (props: Props) => {
    const [loaded, setLoaded] = useState<{ Page?: ComponentType<Props> }>();
    useEffect(() => {
      load().then(
        (Page) => setLoaded({ Page }),
        () => setLoaded({}),
      );
    }, []);
    if (!loaded) return null;
    return loaded.Page ? <loaded.Page {...props} /> : <Trouble message={UNLOADED} />;
  };
}
