import { useEffect, useState, useRef, type RefObject } from "react";
import { Canvas } from "@react-three/fiber";
import { setConsoleFunction } from "three";
import { Button } from "../controls/Button.tsx";
import { Overlays } from "./overlay/Overlays.tsx";
import { CameraRig } from "./scenery/CameraRig.tsx";
import { RenderOnChange, Scenery } from "./scenery/Scenery.tsx";
import { useStage, useStageLab } from "./core/stage-context.ts";
import "./lost-picture.css";

export function hasWebGL(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  // A page may hold only a few contexts, and one too many costs it the oldest.
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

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

/** Sprites smooth their own edges, and multisampling thousands of them is slow without a GPU. */
const MOST_ANTIALIASED = 1500;

// Fiber still makes a THREE.Clock, which three warns of at every start. All else is passed on.
setConsoleFunction((level, message, ...details) => {
  if (!message.includes("Clock: This module has been deprecated"))
    console[level](message, ...details);
});

/** One run's bodies, and the marks over them. */
export function Picture({ label }: { label: string }) {
  const { pointer, second } = useStage();
  const surface = useRef<HTMLDivElement>(null);
  const overlay = useRef<HTMLCanvasElement>(null);
  const antialias = useStageLab((lab) => lab.setup.radii.length <= MOST_ANTIALIASED);
  const { generation, givenUp, retry } = useContextRecovery(surface);
  useEffect(
    () => (surface.current && !second ? pointer.listen(surface.current) : undefined),
    [pointer, second],
  );

  return (
    <>
      <div ref={surface} className="stage-surface" role="img" aria-label={label}>
        <Canvas
          key={`${antialias} ${generation}`}
          frameloop="demand"
          flat
          orthographic
          gl={{ antialias, localClippingEnabled: true }}
          resize={{ scroll: false }}
        >
          <CameraRig />
          <Scenery />
          <Overlays canvas={overlay} />
          <RenderOnChange />
        </Canvas>
        <canvas ref={overlay} className="stage-overlay" />
      </div>
      {givenUp && (
        <div className="notice lost-picture" role="alert">
          <p>
            The graphics card has stopped drawing the stage. Your scene is unharmed, and the charts
            still work. Try again, or reload the page.
          </p>
          <Button small onClick={retry}>
            Try again
          </Button>
        </div>
      )}
    </>
  );
}
