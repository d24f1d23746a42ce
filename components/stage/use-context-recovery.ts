import { useEffect, useState, type RefObject } from "react";
import { hasWebGL } from "./webgl.ts";

/** Milliseconds that the browser is given to restore a context, and between tries at a new one. */
const PATIENCE = 1000;
const MOST_TRIES = 4;
/** A context that lasts this many milliseconds earns a fresh set of tries. */
const SETTLED = 30_000;

/**
 * Watches the canvas inside `surface` for the loss of its WebGL context. If the browser does not
 * restore it, `generation` goes up: as a key, it makes a new canvas.
 */
export function useContextRecovery(surface: RefObject<HTMLElement | null>) {
  const [generation, setGeneration] = useState(0);
  const [givenUp, setGivenUp] = useState(false);

  useEffect(() => {
    let tries = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function after(delay: number, act: () => void) {
      clearTimeout(timer);
      timer = setTimeout(act, delay);
    }
    function recovered() {
      setGivenUp(false);
      after(SETTLED, () => (tries = 0));
    }
    function replace() {
      if (++tries > MOST_TRIES) return setGivenUp(true);
      if (!hasWebGL()) return after(PATIENCE, replace);
      setGeneration((count) => count + 1);
      recovered();
    }
    // Neither event bubbles.
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    surface.current?.addEventListener("webglcontextlost", () => after(PATIENCE, replace), options);
    surface.current?.addEventListener("webglcontextrestored", recovered, options);
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [surface]);

  function retry() {
    if (!hasWebGL()) return;
    setGeneration(generation + 1);
    setGivenUp(false);
  }
  return { generation, givenUp, retry };
}
