import { Button } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";
import { useStage } from "./stage-context.ts";
import { LEAST_ZOOM, MOST_ZOOM, useZoom, zoomStage } from "./zoom.ts";

export function ZoomButtons() {
  const { viewpoint } = useStage();
  const zoom = useZoom();
  return (
    <div className="stage-zoom">
      {zoom !== 1 && (
        <Button
          small
          variant="quiet"
          aria-label="Fit the scene"
          title="Fit the scene"
          onClick={() => zoomStage(viewpoint, 0)}
        >
          <Icon name="fit" />
        </Button>
      )}
      <Button
        small
        variant="quiet"
        repeats
        aria-label="Zoom out"
        title="Zoom out"
        disabled={zoom <= LEAST_ZOOM}
        onClick={() => zoomStage(viewpoint, 0.5)}
      >
        <Icon name="minus" />
      </Button>
      <Button
        small
        variant="quiet"
        repeats
        aria-label="Zoom in"
        title="Zoom in"
        disabled={zoom >= MOST_ZOOM}
        onClick={() => zoomStage(viewpoint, 2)}
      >
        <Icon name="plus" />
      </Button>
    </div>
  );
}
