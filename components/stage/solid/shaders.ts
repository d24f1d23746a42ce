// How a solid scene is painted. Colours are sRGB, and `own` is a point in its body's frame, in metres.
// Pips, grids and shadows are worked out for each pixel, so they stay sharp and need no textures.

const VARYINGS = `
  varying vec3 own;
  varying vec3 ownNormal;
  varying vec3 world;
  varying vec3 worldNormal;`;

/** 1 where a signed distance is negative, with a smooth edge a pixel wide. */
const INSIDE = `
  float inside(float gap) {
    return clamp(0.5 - gap / max(fwidth(gap), 1e-9), 0.0, 1.0);
  }`;

/** `stretch` is the metres in one unit of the geometry. */
export const SURFACE = `${VARYINGS}
  uniform vec3 stretch;
  void main() {
    own = position * stretch;
    ownNormal = normal;
    world = (modelMatrix * vec4(position, 1.0)).xyz;
    worldNormal = normalize(mat3(modelMatrix) * normal);
    gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
  }`;

/** A lamp above and to the left of the viewer, and a sky. */
const LIT = `
  vec4 lit(vec3 paint, float gloss) {
    vec3 normal = normalize(worldNormal);
    vec3 eye = normalize(cameraPosition - world);
    vec3 lamp = normalize(vec3(0.0, 0.75, 0.0) + vec3(-0.5, 0.1, 0.6) * mat3(viewMatrix));
    float light = 0.5 + 0.12 * normal.y + 0.2 * dot(normal, eye) + 0.48 * max(0.0, dot(normal, lamp));
    float shine = pow(max(0.0, dot(normal, normalize(lamp + eye))), 60.0);
    float rim = pow(1.0 - max(0.0, dot(normal, eye)), 4.0);
    return vec4(paint * light + gloss * shine + 0.12 * rim, 1.0);
  }`;

/** Six spots, as on a training cue ball, show a spin about any axis. */
export const BALL = `${VARYINGS}${INSIDE}${LIT}
  uniform vec3 paint;
  uniform vec3 ink;
  void main() {
    vec3 way = abs(normalize(ownNormal));
    float spot = inside(0.945 - max(way.x, max(way.y, way.z)));
    gl_FragColor = lit(mix(paint, ink, spot), 0.55);
  }`;

export const BLOCK = `${VARYINGS}${INSIDE}${LIT}
  uniform vec3 paint;
  uniform vec3 ink;
  uniform vec3 size;
  uniform bool pips;

  /** From a point to the nearest pip's centre, on a face whose corner pips are at (±1, ±1). */
  float toPip(vec2 at, vec2 pitch, int count) {
    float gap = count % 2 == 1 ? length(at) : 1e9;
    if (count > 1) gap = min(gap, min(length(at - pitch), length(at + pitch)));
    if (count > 3) gap = min(gap, length(abs(at) - pitch));
    if (count > 5) gap = min(gap, length(abs(at) - vec2(pitch.x, 0.0)));
    return gap;
  }

  void main() {
    vec3 facing = abs(ownNormal);
    int axis = facing.x > max(facing.y, facing.z) ? 0 : facing.y > facing.z ? 1 : 2;
    bool positive = ownNormal[axis] > 0.0;
    vec2 at = vec2(own[(axis + 1) % 3], own[(axis + 2) % 3]);
    vec2 sides = vec2(size[(axis + 1) % 3], size[(axis + 2) % 3]);
    float least = min(sides.x, sides.y);
    float onFace = step(0.98, facing[axis]);

    float pip = toPip(at, 0.25 * sides, positive ? axis + 1 : 6 - axis) / (0.098 * least);
    vec3 die = mix(paint, ink * (1.0 - 0.16 * pip * pip), onFace * inside(pip - 1.0));
    // One broad face has a pale panel, so that a half turn can be told from none.
    vec2 beyond = abs(at) - 0.5 * sides + 0.2 * least;
    float panel = inside(length(max(beyond, 0.0)) - 0.04 * least);
    bool front = positive && size[axis] < least;
    vec3 plain = mix(paint, ink, front ? 0.7 * onFace * panel : 0.0);
    gl_FragColor = lit(pips ? die : plain, pips ? 0.3 : 0.12);
  }`;

export const BAR = `${VARYINGS}${LIT}
  uniform vec3 paint;
  void main() {
    gl_FragColor = lit(paint, 0.35);
  }`;

/**
 * The far walls, seen from within. One is the more solid the more it faces up. `fade` is the pixels
 * from the picture's middle at which all of it has gone, and `sectors` marks a floor that spins.
 */
export const WALLS = `${VARYINGS}${INSIDE}
  uniform vec3 size;
  uniform vec3 glass;
  uniform vec3 ground;
  uniform vec3 ink;
  uniform float fill;
  uniform float spacing;
  uniform float grid;
  uniform float sectors;
  uniform float fade;

  vec4 over(vec4 under, vec3 paint, float opacity) {
    return vec4(paint, 1.0) * opacity + under * (1.0 - opacity);
  }

  void main() {
    vec3 facing = abs(ownNormal);
    int axis = facing.x > 0.5 ? 0 : facing.y > 0.5 ? 1 : 2;
    vec2 at = vec2(own[(axis + 1) % 3], own[(axis + 2) % 3]);
    vec2 sides = vec2(size[(axis + 1) % 3], size[(axis + 2) % 3]);
    float level = smoothstep(0.1, 0.95, -worldNormal.y);
    vec2 toEdge = 0.5 * sides - abs(at);
    float margin = exp(-min(toEdge.x, toEdge.y) / (0.12 * min(sides.x, sides.y)));
    vec4 seen = over(vec4(0.0), glass, fill * (0.06 + 0.03 * abs(worldNormal.x) + 0.07 * margin));
    seen = over(seen, ground, fill * level * 0.85);

    float sector = inside(sin(6.0 * atan(at.y, at.x)));
    seen = over(seen, glass, axis == 1 ? 0.2 * sectors * level * sector : 0.0);
    vec2 square = fwidth(at) / spacing;
    vec2 pixels = abs(fract(at / spacing + 0.5) - 0.5) / square;
    float line = clamp(1.1 - min(pixels.x, pixels.y), 0.0, 1.0);
    float legible = 1.0 - smoothstep(0.08, 0.25, max(square.x, square.y));
    seen = over(seen, ink, grid * line * legible * (0.1 + 0.25 * level));
    vec2 seam = toEdge / fwidth(at);
    seen = over(seen, ink, fill * clamp(1.5 - min(seam.x, seam.y), 0.0, 1.0));
    gl_FragColor = seen * (1.0 - smoothstep(0.45 * fade, fade, length(world.xz)));
  }`;

/** The near walls: nothing but a sheen, which lies over the bodies. */
export const PANES = `${VARYINGS}
  uniform vec3 glass;
  uniform vec3 size;
  void main() {
    float slant = 1.0 - abs(dot(normalize(worldNormal), normalize(cameraPosition - world)));
    float across = dot(own / size, vec3(1.0, 0.7, -1.0) * (1.0 - abs(ownNormal)));
    float streak = 2.0 - smoothstep(0.0, 0.16, abs(across + 0.25)) - smoothstep(0.0, 0.05, abs(across));
    float opacity = 0.05 * slant * slant + 0.035 * streak;
    gl_FragColor = vec4(mix(glass, vec3(1.0), min(1.0, streak)), 1.0) * opacity;
  }`;

const SHADOW_PARTS = `
  uniform mat4 toBox;
  uniform vec3 size;
  uniform vec3 centre;
  uniform float reach;
  varying vec3 inBox;
  varying vec2 offset;
  varying float blur;
  varying float strength;`;

/**
 * Light falls straight down. The geometry is three squares, each with an axis of the box as its z,
 * and each is laid on the lower of that axis's two walls. `centre` is from the box's, in metres.
 */
export const SHADOW_PLACE = `${SHADOW_PARTS}
  void main() {
    int axis = int(position.z + 0.5);
    vec3 normal = vec3(toBox[0][axis], toBox[1][axis], toBox[2][axis]);
    normal *= normal.y < 0.0 ? -1.0 : 1.0;
    float slope = max(normal.y, 0.05);
    float drop = (dot(normal, centre) + 0.5 * size[axis]) / slope;
    float height = clamp(drop / reach - 0.6, 0.0, 14.0);
    blur = reach * (0.3 + 0.07 * height);
    offset = position.xy * (1.15 * reach + blur);
    vec3 at = centre + vec3(offset.x, -drop - dot(normal.xz, offset) / slope, offset.y);
    inBox = mat3(toBox) * at;
    inBox[axis] = 0.0;
    strength = smoothstep(0.15, 0.6, normal.y) / (1.0 + 0.11 * height);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(at, 1.0);
  }`;

/** A block's shadow is the sum of its three half edges, so it has two sides along each. A ball's are 0. */
export const SHADOW = `${SHADOW_PARTS}
  uniform vec2 edges[3];
  uniform float depth;

  float soft(float gap) {
    return 1.0 - smoothstep(-blur, blur, gap - 0.1 * reach);
  }

  void main() {
    if (any(greaterThan(abs(inBox), 0.5 * size))) discard;
    float cover = 1.0;
    for (int i = 0; i < 3; i++) {
      float along = length(edges[i]);
      if (along < 1e-3 * reach) continue;
      vec2 aside = vec2(-edges[i].y, edges[i].x) / along;
      float width = abs(dot(edges[0], aside)) + abs(dot(edges[1], aside)) + abs(dot(edges[2], aside));
      cover *= soft(abs(dot(offset, aside)) - width);
    }
    cover = min(cover, soft(length(offset) - 0.95 * reach));
    gl_FragColor = vec4(0.01, 0.03, 0.08, 1.0) * depth * strength * cover;
  }`;
