import { Canvas } from "@react-three/fiber";
import { useEffect, useRef } from "react";
import { setConsoleFunction } from "three";
import { Button } from "../controls/Button.tsx";
import { Overlays } from "./overlay/Overlays.tsx";
import { CameraRig } from "./scenery/CameraRig.tsx";
import { Painter } from "./scenery/Painter.tsx";
import { Scenery } from "./scenery/Scenery.tsx";
import { useStage, useStageLab } from "./stage-context.ts";
import { useContextRecovery } from "./use-context-recovery.ts";
import "./lost-picture.css";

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
          <Painter />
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
