import { useLayoutEffect, useRef } from "preact/hooks";

const TYPED_IN = "dialog, textarea, select, input:not([type=range], [type=checkbox])";

/** Keys for the whole page, except while typing or in a dialog. `handle` says if it took one. */
export function useKeys(handle: (event: KeyboardEvent, target: Element) => boolean): void {
  const newest = useRef(handle);
  newest.current = handle;
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent) {
      const target = event.target as Element;
      if (!target.closest(TYPED_IN) && newest.current(event, target)) event.preventDefault();
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
