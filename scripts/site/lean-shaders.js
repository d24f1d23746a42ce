/** Features of three's shaders that the stage does without. Take one off the list to use it. */
const LEFT_OUT =
  `ENVMAP ENVMAP_TYPE_CUBE_UV SHADOWMAP SKINNING MORPHTARGETS MORPHNORMALS MORPHCOLORS
  INSTANCING_MORPH BATCHING BUMPMAP NORMALMAP NORMALMAP_TANGENTSPACE NORMALMAP_OBJECTSPACE
  DISPLACEMENTMAP AOMAP LIGHTMAP ALPHAHASH CLEARCOAT CLEARCOATMAP CLEARCOAT_NORMALMAP
  CLEARCOAT_ROUGHNESSMAP IRIDESCENCE IRIDESCENCEMAP IRIDESCENCE_THICKNESSMAP SHEEN SHEEN_COLORMAP
  SHEEN_ROUGHNESSMAP ANISOTROPY ANISOTROPYMAP TRANSMISSION TRANSMISSIONMAP THICKNESSMAP
  METALNESSMAP ROUGHNESSMAP SPECULAR_COLORMAP SPECULAR_INTENSITYMAP LIGHT_PROBES_GRID STANDARD
  FOG`.split(/\s+/);

/** The left-out feature without which a directive's branch is never taken, if there is one. */
function featureNeededBy(line) {
  if (line.includes("||")) return undefined;
  const [, name] = /^#(?:ifdef |(?:el)?if defined ?\( ?)(?:USE_)?(\w+)/.exec(line) ?? [];
  return LEFT_OUT.includes(name) ? name : undefined;
}

/** GLSL without comments or indents, in which a left-out feature is an error that names itself. */
export function leanShader(glsl) {
  const lines = glsl.replace(/\/\*[^]*?\*\/|\/\/.*/g, "").split("\n");
  const kept = [];
  /** How many conditionals deep we are in a branch that is being dropped. */
  let depth = 0;
  for (const line of lines.map((text) => text.trim()).filter(Boolean)) {
    if (depth > 0 && line.startsWith("#if")) depth++;
    else if (depth > 0 && line.startsWith("#endif")) depth--;
    else if (depth === 1 && /^#el(se|if)/.test(line)) depth = 0;
    if (depth > 0) continue;
    kept.push(line);
    const feature = featureNeededBy(line);
    if (feature) {
      kept.push(`#error ${feature} is left out by lean-shaders.js`);
      depth = 1;
    }
  }
  return `\n${kept.join("\n")}\n`;
}

/** The named shaders of three's table, with every chunk that they include. */
export function leanChunks(table, names) {
  const chunks = {};
  function keep(name) {
    if (name in chunks) return;
    chunks[name] = leanShader(table[name]);
    for (const [, included] of chunks[name].matchAll(/#include <(\w+)>/g)) keep(included);
  }
  names.forEach(keep);
  return chunks;
}
