// The overlays that the opening scene does not need. load-occasional.ts says when each is needed.
export { drawBodyFrames } from "./body-frames.ts";
export { drawBumpers } from "./bumpers.ts";
export { drawForceLabels, drawForces } from "./forces.ts";
export { drawRig } from "./rig.ts";
export { drawImpact } from "./impact.ts";
export { drawChanges, drawMomenta, drawMomentumLabels, drawValues } from "./momenta.ts";
export { drawPrediction } from "./prediction.ts";
export { drawPivot, drawTools } from "./tools.ts";
export { placeBodyCard } from "./body-card.ts";
export { drawMeasured } from "./measured.ts";
export { drawCentreOfMass, drawCentrePath, drawStrobe } from "./strobe.ts";
