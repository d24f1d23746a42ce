// oxlint-disable react/immutability -- the viewpoint and three's objects change outside React.
import { useState } from "react";
import { motionOf } from "../../src/editing/bodies.ts";
import { useLab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";
import { useStage } from "./stage-context.ts";

const LEAST_ZOOM = 1 / 8;
const MOST_ZOOM = 64;

function Buttons() {
  const { viewpoint: view } = useStage();
  const [zoom, setZoom] = useState(1);

  /** Closing in centres on the selected body, if there is one. */
  function zoomTo(next: number) {
    const { selected, present } = useLab.getState();
    if (next <= 1) view.pan = [0, 0];
    else if (next > zoom && selected.length > 0) {
      const { x, y } = motionOf(present.world, selected[0]);
      view.pan = [view.pan[0] + x - view.x, view.pan[1] + y - view.y];
    }
    view.zoom = next;
    view.redraw();
    setZoom(next);
  }

  return (
    <div className="stage-zoom">
      {zoom !== 1 && (
        <Button
          small
          variant="quiet"
          aria-label="Fit the scene"
          title="Fit the scene"
          onClick={() => zoomTo(1)}
        >
          <Icon name="fit" />
        </Button>
      )}
      <Button
        small
        variant="quiet"
        aria-label="Zoom out"
        title="Zoom out"
        disabled={zoom <= LEAST_ZOOM}
        onClick={() => zoomTo(zoom / 2)}
      >
        <Icon name="minus" />
      </Button>
      <Button
        small
        variant="quiet"
        aria-label="Zoom in"
        title="Zoom in"
        disabled={zoom >= MOST_ZOOM}
        onClick={() => zoomTo(zoom * 2)}
      >
        <Icon name="plus" />
      </Button>
    </div>
  );
}

/** Opening a scene resets the zoom. */
export function ZoomButtons() {
  return <Buttons key={useLab((lab) => lab.openings)} />;
}
