// The engine's entry. Nothing outside this folder imports any other file of it but `space.ts`, which
// adds the engine for three dimensions.

// Running a scene.
export { type Keyframe, keyframeBytes, sampleOf, Simulation, solidSample } from "./simulation.ts";
export { horizon, justAfter } from "./engines/engine.ts";

// What goes in.
export type { BoxSetup, Setup } from "./model/setup.ts";
export type { BroadPhaseName, Integrator, Method } from "./model/setup.ts";
export type { Force, ForceInput, ForceLaw, InputRange, Switch } from "./model/force.ts";
export type { BallTraits, BlockSetup, JointKind, JointSetup } from "./model/setup.ts";
export type { OwnMaterial, RampSetup } from "./model/setup.ts";
export { ballInertia, hasApparatus, hasFriction, hasLength, traitsOf } from "./model/setup.ts";
export { createInput } from "./model/force.ts";
export { materialBetween } from "./model/material.ts";
export { isLossy, TABLE_GRAVITY } from "./model/setup.ts";

// The bodies' state.
export { type BodyKind, type World, copyWorld, createWorld, worldBuffers } from "./model/world.ts";
export { countOf, positionOf, setState, stateOf, velocityOf } from "./model/world.ts";
export { ballVx, ballVy, ballX, ballY, setBallPosition, setBallVelocity } from "./model/world.ts";
export type { BodyState } from "./math/transform.ts";
export { moveAsOne } from "./model/clump.ts";

// What comes out.
export type { BodyId, ForceReading, Impact, ImpactListener, Touch } from "./model/impact.ts";
export type { Counts, ItemKind, ItemRef, Load, Roster } from "./model/impact.ts";
export { bodyId, bodyName, bodyRef, itemKey, rosterOf, stateById, WALLS } from "./model/impact.ts";
export type { Ledger, Transfer } from "./model/ledger.ts";
export { addImpulse, copyLedger, createLedger } from "./model/ledger.ts";
export type { BallSample, JointSample, Measures, RigidSample, Sample } from "./model/measures.ts";
export { measureAll, measureBall, measureBlock, measureBox, measureDie } from "./model/measures.ts";
export { takeSample, takeSolidSample, zeroMeasures } from "./model/measures.ts";

// Shapes, gaps and overlaps.
export { blockReach, TIP_DIRECTIONS } from "./model/shapes.ts";
export {
  contactPoints,
  findOverlaps,
  type Overlap,
  separationBetween,
} from "./collision/overlaps.ts";
export { clearOverlaps } from "./solver/clear-overlaps.ts";
export { describePartition } from "./partition.ts";

// What is known of a scene before it runs.
export { measureScales, reachOfBlock } from "./model/scales.ts";
export { SPEED_LIMIT } from "./model/tolerances.ts";
export { startsInFlight } from "./engines/rigid/engine.ts";
export { squashedAtStart, startLedger } from "./engines/bumper/bumpers.ts";
export { touchesAtStart } from "./engines/bumper/engine.ts";

// Three dimensions.
export { isSolid, type SolidShape } from "./model/setup.ts";
export { setSolidState, solidStateOf } from "./model/world.ts";
export { solidBlock, solidBox, solidCentre, spinMomentum } from "./model/solids.ts";
export type { SolidSample } from "./model/measures.ts";
export * from "./math/space.ts";

// Functions with the same bits in every browser.
export type { AnyVector, Vector } from "./math/functions.ts";
export { cos, cross, dot, exp, log, norm, pow, sin, tan } from "./math/functions.ts";
