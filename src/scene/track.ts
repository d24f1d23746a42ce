// What a track can hold. Nothing on one may leave its line or turn, so all that acts must lie along it.
import { refuse } from "./fields/scene-error.ts";
import { bodyIn, KINDS, listedBodies, trackLine } from "./kinds/index.ts";
import { bodyNamed, JOINT } from "./kinds/joint.ts";
import { isZeroForce } from "./kinds/kind.ts";
import type { Scene } from "./scene.ts";

function checkRiders(scene: Scene): void {
  const line = trackLine(scene);
  const first = scene.balls.length > 0 ? "ball 1" : "block 1";
  for (const [{ kind, index }, body] of listedBodies(scene, ["ball", "block"])) {
    const path = KINDS[kind].path(index);
    if (body.position[1] !== line) {
      refuse(`${path}.position`, `must have y = ${line} on a track, as ${first} does`);
    }
    if (body.velocity[1] !== 0) refuse(`${path}.velocity`, "must have no y part on a track");
    if (body.angle) refuse(`${path}.angle`, "must be 0 on a track");
    if (body.spin) refuse(`${path}.spin`, "must be 0 on a track");
    if (!isZeroForce(body.force?.torque)) refuse(`${path}.force.torque`, "must be 0 on a track");
    if ("corners" in body) refuse(path, "must be a rectangle on a track");
  }
}

function checkJoints(scene: Scene): void {
  JOINT.listed(scene).forEach(({ kind, a, b, atA, atB, direction }, index) => {
    const field = `joints[${index}]`;
    if (direction?.[1]) refuse(`${field}.direction`, "must have no y part on a track");
    const check = (key: string | undefined, y: number, end: string) => {
      const body = key ? bodyIn(scene, bodyNamed(key)) : undefined;
      const level = (trackLine(scene) ?? 0) - (body?.position[1] ?? 0);
      if (y !== level)
        refuse(`${field}.${end}`, `must have y = ${level}, to be level with the track`);
    };
    check(a, atA[1], "atA");
    if (kind !== "slider") check(b, atB[1], "atB");
  });
}

function checkBox({ box }: Scene): void {
  if (!box) return;
  if (box.mass !== undefined) {
    refuse(
      "box.mass",
      "must be left out on a track",
      "must be infinite on a track: make the box Fixed",
    );
  }
  if (box.angle !== 0) refuse("box.angle", "must be 0 on a track");
  if (box.spin !== 0) refuse("box.spin", "must be 0 on a track");
  if (box.velocity[1] !== 0) refuse("box.velocity", "must have no y part on a track");
}

export function checkTrack(scene: Scene): void {
  const other = (["dice", "ramps"] as const).find((key) => scene[key]?.length);
  if (other) refuse("track", `holds only balls and blocks: remove the ${other}, or turn it off`);
  if (scene.gas.length > 0) {
    refuse("track", "holds only listed balls: remove the gas, or turn it off");
  }
  checkRiders(scene);
  checkJoints(scene);
  checkBox(scene);
}
