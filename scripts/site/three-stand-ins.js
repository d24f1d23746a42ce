// What three's renderer gets in place of the parts that it always builds and the stage never uses.

function leftOut(part) {
  throw new Error(`The build leaves out three's ${part}: see scripts/site/lean-three.js.`);
}

export class WebXRManager {
  enabled = false;
  isPresenting = false;
  addEventListener() {}
  removeEventListener() {}
  setAnimationLoop() {}
  getEnvironmentBlendMode() {}
  dispose() {}
}

export class WebGLShadowMap {
  enabled = false;
  render() {
    if (this.enabled) leftOut("shadow maps");
  }
}

export class WebGLEnvironments {
  get(texture) {
    return texture ? leftOut("environment maps") : null;
  }
  dispose() {}
}

export class WebGLMorphtargets {
  update() {
    leftOut("morph targets");
  }
}

export function WebGLOutput() {
  leftOut("post-processing");
}
