import { Canvas } from "@react-three/fiber";
import { useEffect, useRef, useState } from "react";
import { setConsoleFunction } from "three";
import { useLab } from "../../src/store/store.ts";
import { Keys } from "./Keys.tsx";
import { Overlays } from "./overlay/Overlays.tsx";
import { readPalette } from "./palette.ts";
import { Pointer } from "./pointer.ts";
import { CameraRig } from "./scenery/CameraRig.tsx";
import { Painter } from "./scenery/Painter.tsx";
import { Scenery } from "./scenery/Scenery.tsx";
import { ScaleBar } from "./ScaleBar.tsx";
import { StageContext, useStage, type StageParts } from "./stage-context.ts";
import { AddButtons, Toolbar } from "./Toolbar.tsx";
import { useLivePartition } from "./use-live-partition.ts";
import { Viewpoint } from "./viewpoint.ts";
import { ZoomButtons } from "./ZoomButtons.tsx";
import "./stage.css";

/** Sprites smooth their own edges, and multisampling thousands of them is slow without a GPU. */
const MOST_ANTIALIASED = 1500;

// Fiber still makes a THREE.Clock, which three warns of at every start. All else is passed on.
setConsoleFunction((level, message, ...details) => {
  if (!message.includes("Clock: This module has been deprecated"))
    console[level](message, ...details);
});

function hasWebGL(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  return context !== null;
}

function createParts(): StageParts {
  const viewpoint = new Viewpoint();
  return {
    viewpoint,
    pointer: new Pointer(viewpoint),
    palette: readPalette(),
    lab: useLab,
    second: false,
  };
}

function Picture() {
  const { pointer } = useStage();
  const surface = useRef<HTMLDivElement>(null);
  const overlay = useRef<HTMLCanvasElement>(null);
  const title = useLab((lab) => lab.scene.title);
  const antialias = useLab((lab) => lab.setup.radii.length <= MOST_ANTIALIASED);
  useLivePartition();
  useEffect(() => (surface.current ? pointer.listen(surface.current) : undefined), [pointer]);

  return (
    <>
      <div ref={surface} className="stage-surface" role="img" aria-label={`The scene: ${title}`}>
        <Canvas
          key={String(antialias)}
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
      <Toolbar />
      <Keys />
    </>
  );
}

function NoWebGL() {
  return (
    <>
      <div className="stage-toolbar">
        <AddButtons />
      </div>
      <p className="stage-message" role="status">
        This browser has WebGL turned off or lacks it, so the scene cannot be drawn. The charts and
        tables still work: type values below and press Play.
      </p>
    </>
  );
}

export function Stage() {
  const [drawable] = useState(hasWebGL);
  const [parts] = useState(createParts);
  const description = useLab((lab) => lab.scene.description);
  const open = useLab((lab) => !lab.scene.box);
  return (
    <StageContext value={parts}>
      <section className="card stage" aria-label="Stage">
        <div className="stage-picture" data-open={open}>
          {drawable ? <Picture /> : <NoWebGL />}
        </div>
        <div className="stage-foot">
          {drawable && <ScaleBar />}
          <p className="stage-caption">{description}</p>
          {drawable && <ZoomButtons />}
        </div>
      </section>
    </StageContext>
  );
}
