import { useEffect, useMemo } from "react";
import { BufferAttribute, BufferGeometry } from "three";
import { useStage, useStageLab } from "../stage-context.ts";
import { FLOOR_ORDER } from "./floor.ts";

/** The borders of the quadtree's leaves or the grid's cells. */
export function PartitionLines() {
  const { palette, viewpoint } = useStage();
  const lines = useStageLab((lab) => lab.partition?.lines);

  const geometry = useMemo(() => {
    if (!lines) return null;
    // Measured from the first point, so that single precision serves far from the origin too.
    const positions = new Float32Array(1.5 * lines.length);
    for (let from = 0, to = 0; from < lines.length; from += 2, to += 3) {
      positions[to] = lines[from] - lines[0];
      positions[to + 1] = lines[from + 1] - lines[1];
    }
    return new BufferGeometry().setAttribute("position", new BufferAttribute(positions, 3));
  }, [lines]);

  useEffect(() => {
    viewpoint.redraw();
    return () => geometry?.dispose();
  }, [geometry, viewpoint]);

  if (!geometry || !lines?.length) return null;
  return (
    <lineSegments
      geometry={geometry}
      position={[lines[0], lines[1], 0]}
      renderOrder={FLOOR_ORDER.lines}
      frustumCulled={false}
    >
      <lineBasicMaterial color={palette.ink} opacity={0.5} transparent depthWrite={false} />
    </lineSegments>
  );
}
