export function hasWebGL(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  // A page may hold only a few contexts, and one too many costs it the oldest.
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}
