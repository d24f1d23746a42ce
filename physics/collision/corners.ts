// Which contacts can push. The gap to a face closes in many places where nothing touches: beyond
// the face's ends, behind a line that has two sides, and where a corner passes level with another.
// Two corners that meet need only one line between them, so of the faces there the one that
// hinders least is taken. That is why a block slides from one block onto the next with no snag.
import { norm } from "../math/functions.ts";
import type { Shape } from "../model/shapes.ts";
import {
  BLUNT_CORNER,
  CORNER_SKIN,
  CROWDED_CORNER_SKIN,
  DEEPEST_CONTACT,
  EDGE_DIP,
  FACE_OVERHANG,
  PARALLEL_FACES,
} from "../model/tolerances.ts";
import type { Gap } from "./faces.ts";

/** Two measured shapes, with their tolerances. */
export interface Meeting extends Gap {
  size: number;
  closedGap: number;
  /** A slower approach does not show which way a corner is going. */
  slowSpeed: number;
}

type Tolerances = Pick<Meeting, "size" | "closedGap">;
type Normal = Pick<Meeting, "nx" | "ny">;

/** A face reaches this far beyond its ends, so that rounding leaves no crack between two faces. */
export function overhangOf({ size, closedGap }: Tolerances): number {
  return Math.max(FACE_OVERHANG * size, closedGap);
}

/** A corner this little below a face's level passes onto the face. */
export function skinOf({ size, closedGap }: Tolerances, one: Shape, other: Shape): number {
  const share = one.body.jammed || other.body.jammed ? CROWDED_CORNER_SKIN : CORNER_SKIN;
  return Math.max(share * size, 4 * closedGap);
}

/** How steeply the lower of a corner's two edges rises along the direction (x, y) of the world. */
function leastRise({ body, nextX, nextY, lastX, lastY }: Shape, x: number, y: number): number {
  const ownX = body.cos * x + body.sin * y;
  const ownY = body.cos * y - body.sin * x;
  return Math.min(nextX * ownX + nextY * ownY, lastX * ownX + lastY * ownY);
}

/** A face that ends at one of two points, as a line that could keep their bodies apart. */
interface Rival {
  /** From the second point's body towards the first's. */
  nx: number;
  ny: number;
  /** Its direction from its corner. */
  alongX: number;
  alongY: number;
  gap: number;
  rate: number;
  /** How far the other point is along the face, and how fast that grows. */
  margin: number;
  inwardSpeed: number;
  corner: Shape;
}

const POINTS = new Float64Array(8);

/** The faces at `corners`, each of which is `point` or `end`. */
function rivalsAt(point: Shape, end: Shape, corners: Shape[]): Rival[] {
  point.body.writePoint(point.x, point.y, POINTS, 0);
  end.body.writePoint(end.x, end.y, POINTS, 4);
  const [dx, dy, vx, vy] = [0, 1, 2, 3].map((k) => POINTS[k] - POINTS[4 + k]);
  const rivals: Rival[] = [];
  for (const corner of corners) {
    const { cos, sin } = corner.body;
    const sign = corner === end ? 1 : -1;
    for (const side of [1, -1]) {
      const x = sign * (side > 0 ? corner.nextX : corner.lastX);
      const y = sign * (side > 0 ? corner.nextY : corner.lastY);
      const [alongX, alongY] = [cos * x - sin * y, sin * x + cos * y];
      const [nx, ny] = [side * alongY, -side * alongX];
      rivals.push({
        nx,
        ny,
        alongX,
        alongY,
        gap: dx * nx + dy * ny - point.radius,
        rate: vx * nx + vy * ny,
        margin: dx * alongX + dy * alongY,
        inwardSpeed: vx * alongX + vy * alongY,
        corner,
      });
    }
  }
  return rivals;
}

/** Whether the point will have come onto the rival face before it sinks through that face's skin. */
function catches({ gap, rate, margin, inwardSpeed }: Rival, overhang: number, skin: number) {
  if (margin >= -overhang) return true;
  return inwardSpeed > 0 && gap - (rate * margin) / inwardSpeed >= -skin;
}

/** φ̇ of the two points along the meeting's normal, which `sign` turns towards the first. */
function rateAlong({ nx, ny }: Normal, sign: number): number {
  return sign * ((POINTS[2] - POINTS[6]) * nx + (POINTS[3] - POINTS[7]) * ny);
}

/** A disc that rolls level with a face does not strike the corner at which the face begins. */
export function discMeetsCorner(meeting: Meeting, disc: Shape, corner: Shape, sign: number) {
  return !faceThatCatches(meeting, disc, corner, sign);
}

/** The lines of the two faces that meet at a corner, as a disc finds them. */
export function facesAt(disc: Shape, corner: Shape): Rival[] {
  return rivalsAt(disc, corner, [corner]);
}

/** The line of the face at a corner that the disc will come onto, if it is not to strike the corner. */
export function faceThatCatches(
  meeting: Tolerances & Normal,
  disc: Shape,
  corner: Shape,
  sign: number,
) {
  const rivals = facesAt(disc, corner);
  const rate = rateAlong(meeting, sign);
  const skin = skinOf(meeting, disc, corner);
  return rivals.find(
    (rival) => rival.gap >= -skin && rival.rate > rate && catches(rival, overhangOf(meeting), skin),
  );
}

/** `sign` is 1 if the meeting's normal points from the face to the point, and otherwise −1. */
export function pointMeetsFace(meeting: Meeting, point: Shape, face: Shape, sign: number): boolean {
  if (point.radius > DEEPEST_CONTACT * meeting.size) return true;
  const [nx, ny] = [sign * meeting.nx, sign * meeting.ny];
  // It must be the part of its body that lies farthest towards the face.
  if (leastRise(point, nx, ny) < -EDGE_DIP) return false;
  // A corner too sharp for that test is on the side of a thin line on which its body lies.
  const twoSided =
    face.ends[0].nextX === face.ends[0].lastX && face.ends[0].nextY === face.ends[0].lastY;
  if (twoSided && leastRise(point, -nx, -ny) > leastRise(point, nx, ny) + PARALLEL_FACES)
    return false;
  if (meeting.margin > meeting.size) return true;

  const { body } = face;
  const [worldX, worldY] = point.body.toWorld(point.x, point.y);
  const x = body.cos * (worldX - body.x) + body.sin * (worldY - body.y);
  const y = body.cos * (worldY - body.y) - body.sin * (worldX - body.x);
  const from = (end: 0 | 1) => Math.abs(x - face.ends[end].x) + Math.abs(y - face.ends[end].y);
  const end = from(0) <= from(1) ? 0 : 1;
  // The faces at that end are listed from the one that starts there, after those at the point.
  const rivals = rivalsAt(point, face.ends[end], [point, face.ends[end]]).toSpliced(2 + end, 1);
  return winsCorner(meeting, rivals, [point, face.ends[end], face], sign);
}

/** Whether the meeting's face is one of those that are to keep two corners apart. */
function winsCorner(meeting: Meeting, rivals: Rival[], [point, end, face]: Shape[], sign: number) {
  const { gap, slowSpeed } = meeting;
  const rate = rateAlong(meeting, sign);
  const [overhang, skin] = [overhangOf(meeting), skinOf(meeting, point, end)];
  const distance = norm(POINTS[0] - POINTS[4], POINTS[1] - POINTS[5]);
  // A seam is no corner: the ramps' faces hold whatever corner comes to it.
  if (end.kink > 0) return true;
  if (point.kink > 0 && distance <= skin) return false;
  // A rival's line must be clear of both bodies as far as the other corner, to within the skin.
  const dip = Math.min(EDGE_DIP, skin / distance);
  const bend = Math.abs(face.curvature) * distance;
  return rivals.every((rival) => {
    const { nx, ny } = rival;
    if (leastRise(point, nx, ny) < -dip || leastRise(end, -nx, -ny) < bend - dip) return true;
    const alike = sign * (nx * meeting.nx + ny * meeting.ny);
    // An arc bends away from the lines that lie along it at its end.
    if (face.curvature !== 0 && alike > BLUNT_CORNER) return true;
    if (alike > 0 && Math.abs(nx * meeting.ny - ny * meeting.nx) <= PARALLEL_FACES) {
      // Flush corners each lie on the other's face, and one contact will do for both.
      if (rival.corner === end || distance > skin) return true;
      return rival.margin < -overhang / 2 || point.index < end.index;
    }
    if (rival.gap > gap + skin) return false;
    if (rival.gap < -skin) return true;
    const closing = rival.rate < -slowSpeed;
    if (rival.rate > rate + slowSpeed) return closing && !catches(rival, overhang, skin);
    // While nothing shows which way a sharp corner will go, neither face holds it.
    return closing || alike > BLUNT_CORNER;
  });
}
