/** Opens the lab on a gas of 1 kg balls at 1 m/s, which cover a fifth of their box. */
export async function openGas(tab, count, duration) {
  const side = 0.1 * Math.sqrt((count * Math.PI) / 0.2);
  const gas = [{ count, radius: 0.1, mass: 1, speed: 1, seed: 1 }];
  const scene = JSON.stringify({ version: 1, duration, box: { size: [side, side] }, gas });
  await tab.addInitScript((text) => localStorage.setItem("impact-lab:scene", text), scene);
  await tab.goto("/");
  await tab.locator(".line-label").first().waitFor();
}

export async function choose(tab, menu, item) {
  await tab.getByRole("button", { name: menu }).click();
  await tab.getByRole("menu").getByText(item, { exact: true }).click();
}

export async function openScene(tab, title) {
  await tab.getByRole("button", { name: /^Scene:/ }).click();
  await tab.getByRole("button", { name: `Open ${title}`, exact: true }).click();
}

export async function openDetails(tab) {
  const details = tab.getByRole("button", { name: "Details", exact: true });
  if ((await details.getAttribute("aria-expanded")) === "false") await details.click();
}

export async function play(tab) {
  await tab.getByRole("button", { name: "Play", exact: true }).click();
}

/** Asks seldom, since the asking is work for the page's main thread too. */
export async function untilClockReads(tab, seconds) {
  const reached = (t) => parseFloat(document.querySelector("[role=timer]").textContent) >= t;
  await tab.waitForFunction(reached, seconds, { polling: 500, timeout: 300_000 });
}

export function percentile(values, share) {
  if (values.length === 0) throw new Error("Nothing was measured.");
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** Without a GPU, filling the stage's pixels takes most of the machine, and frames come seldom. */
export function skipWebGLDrawing() {
  for (const call of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"])
    WebGL2RenderingContext.prototype[call] = () => {};
}
