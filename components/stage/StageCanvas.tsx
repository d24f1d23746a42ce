import {
  Component,
  useLayoutEffect,
  useEffect,
  useState,
  useRef,
  type ReactNode,
  type RefObject,
} from "react";
import { createRoot } from "@react-three/fiber";
import { setConsoleFunction } from "three";
import { isSolid } from "../../physics/index.ts";
import { Button } from "../controls/Button.tsx";
import { CAPTURE, listen } from "../controls/input-events.ts";
import { onDemand } from "../controls/on-demand.tsx";
import { StageContext, useStage, useStageLab } from "./core/stage-context.ts";
import { listenToPointer } from "./input/pointer.ts";
import { Overlays, type OverlaysProps } from "./overlay/Overlays.tsx";
import { CameraRig } from "./scenery/CameraRig.tsx";
import { Scenery } from "./scenery/Scenery.tsx";

export function hasWebGL(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  // A page may hold only a few contexts, and one too many costs it the oldest.
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** Milliseconds that the browser is given to restore a context, and between tries at a new one. */
const RETRY_DELAY = 1000;
const MOST_TRIES = 4;
/** A context that lasts this many milliseconds earns a fresh set of tries. */
const SETTLED = 30_000;

/**
 * Watches the canvas inside `surface` for the loss of its WebGL context. If the browser does not
 * restore it, `generation` goes up: as a key, it makes a new canvas.
 */
function useContextRecovery(surface: RefObject<HTMLElement | null>) {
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
      if (!hasWebGL()) return after(RETRY_DELAY, replace);
      setGeneration((count) => count + 1);
      recovered();
    }
    const lost = () => after(RETRY_DELAY, replace);
    const listeners = { webglcontextlost: lost, webglcontextrestored: recovered };
    const stop = listen(surface.current, listeners, CAPTURE);
    return () => {
      stop();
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

/** Fiber renders in a tree of its own, whose errors would not reach the page's `Guard`. */
class PassErrors extends Component<{ to: (error: unknown) => void; children: ReactNode }> {
  override state = { failed: false };
  static getDerivedStateFromError = () => ({ failed: true });

  override componentDidCatch(error: unknown) {
    this.props.to(error);
  }

  override render() {
    return this.state.failed ? null : this.props.children;
  }
}

/** Fills its parent. It stands in for fiber's `Canvas`, which would bundle the whole of three. */
function WebGLCanvas({ antialias, children }: { antialias: boolean; children: ReactNode }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [root, setRoot] = useState<ReturnType<typeof createRoot>>();
  const [error, setError] = useState<unknown>();

  useEffect(() => {
    const element = canvas.current;
    if (!element?.parentElement) return undefined;
    const created = createRoot(element);
    const gl = { antialias, localClippingEnabled: true };
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const size = { width: contentRect.width, height: contentRect.height, top: 0, left: 0 };
      if (size.width === 0 || size.height === 0) return;
      const settings = { frameloop: "demand", flat: true, orthographic: true, gl, size } as const;
      created.configure(settings).then(setRoot, setError);
    });
    observer.observe(element.parentElement);
    return () => {
      observer.disconnect();
      created.unmount();
    };
  }, [antialias]);

  useLayoutEffect(() => {
    root?.render(<PassErrors to={setError}>{children}</PassErrors>);
  }, [root, children]);
  if (error) throw error;
  return <canvas ref={canvas} />;
}

const BACKDROP_PIXELS = 128;

/** A pool of light. It is a canvas, stretched, because a video copies canvases and not gradients. */
function Backdrop() {
  const { floor, stage } = useStage().palette;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const [middle, side] = [0.46 * BACKDROP_PIXELS, BACKDROP_PIXELS];
    const light = context.createRadialGradient(middle, middle, 0, middle, middle, 0.7 * side);
    light.addColorStop(0, floor);
    light.addColorStop(1, stage);
    context.fillStyle = light;
    context.fillRect(0, 0, side, side);
  }, [floor, stage]);
  return <canvas ref={canvas} width={BACKDROP_PIXELS} height={BACKDROP_PIXELS} />;
}

const SolidPicture = onDemand(() => import("./solid/SolidPicture.tsx"));

function Picture({ canvas }: OverlaysProps) {
  const solid = useStageLab((lab) => isSolid(lab.setup));
  if (solid) return <SolidPicture canvas={canvas} />;
  return (
    <>
      <CameraRig />
      <Scenery />
      <Overlays canvas={canvas} />
    </>
  );
}

/** One run's bodies, and the marks over them. */
export function StageCanvas({ label }: { label: string }) {
  const stage = useStage();
  const surface = useRef<HTMLDivElement>(null);
  const overlay = useRef<HTMLCanvasElement>(null);
  const antialias = useStageLab((lab) => lab.setup.radii.length <= MOST_ANTIALIASED);
  const { generation, givenUp, retry } = useContextRecovery(surface);
  useEffect(
    () => (surface.current && !stage.second ? listenToPointer(surface.current, stage) : undefined),
    [stage],
  );

  return (
    <>
      <div ref={surface} className="stage-surface" role="img" aria-label={label}>
        <Backdrop />
        <WebGLCanvas key={`${antialias} ${generation}`} antialias={antialias}>
          <StageContext value={stage}>
            <Picture canvas={overlay} />
          </StageContext>
        </WebGLCanvas>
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
