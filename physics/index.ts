// The engine's one entry: nothing outside this folder imports any other file of it.
export { isBallistic } from "./ballistic/engine.ts";
export { horizon, justAfter } from "./engine.ts";
export {
  type Force,
  type ForceInput,
  type ForceLaw,
  type InputRange,
  type Switch,
  createInput,
} from "./forces/force.ts";
export { TIP_DIRECTIONS, bodyFrame, bodyVelocity } from "./frames.ts";
export { type BodyId, type Impact, type ImpactListener, WALLS, bodyName } from "./impact.ts";
export { type Ledger, type Transfer, addImpulse, copyLedger, createLedger } from "./ledger.ts";
export { cos, exp, log, norm, pow, sin, tan } from "./math.ts";
export {
  type Measures,
  measureAll,
  measureBall,
  measureBox,
  measureDie,
  zeroMeasures,
} from "./measures.ts";
export { clearOverlaps, findOverlaps } from "./overlaps.ts";
export { describePartition } from "./partition.ts";
export { type BallSample, type RigidSample, type Sample, takeSample } from "./sample.ts";
export { measureScales } from "./scales.ts";
export {
  type BoxSetup,
  type BroadPhaseName,
  type DieSetup,
  type Integrator,
  type Method,
  type Setup,
  type Vector,
} from "./setup.ts";
export { type Keyframe, Simulation, keyframeBytes } from "./simulation.ts";
export { squashedAtStart, startLedger } from "./soft/bumpers.ts";
export { touchesAtStart } from "./soft/engine.ts";
export { type ForceReading, type Touch } from "./soft/touch.ts";
export { moveAsOne, rigidMotion } from "./stepped/clump.ts";
export { SPEED_LIMIT } from "./tolerances.ts";
export { BALL_STRIDE, RIGID_STRIDE, type World, copyWorld, createWorld } from "./world.ts";
export { type BodyKind, type BodyState, countOf, stateOf, setState } from "./world.ts";
export { positionOf, velocityOf, worldBuffers } from "./world.ts";
export { ballX, ballY, ballVx, ballVy, setBallPosition, setBallVelocity } from "./world.ts";
