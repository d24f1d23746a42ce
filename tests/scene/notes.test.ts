import { expect, test } from "vitest";
import { Simulation } from "../../physics/index.ts";
import { BUILT_IN_SCENES } from "../../src/scene/built-in/index.ts";
import { loadScene } from "../../src/scene/load.ts";
import { sceneNotes } from "../../src/scene/notes.ts";
import { restartFrom } from "../../src/scene/restart-from.ts";

function notesOn(input) {
  const { scene, setup } = loadScene(input);
  return sceneNotes(scene, setup);
}

const pair = (first, second) => [{ velocity: first }, { position: [0.2, 0], velocity: second }];
const region = (x) => ({ position: [x, 0], size: [2, 2] });

test.each([
  [{ balls: [{ force: { y: "-m*g" } }] }, /Ball 1 uses g, which is 0 here/],
  [{ box: { size: [2, 2], mass: 1, force: { y: "m*g" } } }, /the box uses g/],
  [{ dice: [{ force: { torque: "g" } }] }, /Die 1 uses g/],
  [{ balls: [{ force: { x: "-ω" } }] }, /Ball 1 uses theta or omega/],
  [{ track: true, balls: [{ force: { y: 3 } }] }, /y part of the force on Ball 1/],
  [{ track: true, gravity: [0, -10], balls: [{}] }, /y part of gravity/],
  [{ stuck: [[0, 1]], balls: pair([2, 0], [0, 0]) }, /Ball 1 and Ball 2 .* one velocity/],
  [{ stick: true, restitution: 0.5 }, /stick only at restitution 0/],
  [{ stick: true, restitution: 0, dice: [{}] }, /a die slips/],
  [{ balls: [{ velocity: [2.2e8, 2.2e8] }] }, /Ball 1 is above that of light/],
  [{ box: { size: [9, 9] }, gas: [{ count: 9, speed: 4e8, distribution: "equal" }] }, /of light/],
  [{ step: 1e-12, dice: [{}] }, /1e-12 s cuts this run into 1e13 steps/],
  [{ step: 0.1, balls: [{}] }, /Free flight is exact/],
  [{ broadPhase: "grid", leafSize: 9 }, /leaf size has no effect/],
  [{ box: { size: [4, 4] }, gas: [{ count: 3, region: region(2) }] }, /Gas 1 fills only/],
  [{ duration: 1, explosions: [{ time: 2, energy: 1 }] }, /before the explosion at 2 s/],
])("%j opens with one note", (input, note) => {
  expect(notesOn(input)).toEqual([expect.stringMatching(note)]);
});

test.each([
  { gravity: [0, -10], balls: [{ force: { y: "m*g" } }] },
  { track: true, gravity: [0, -10], balls: [{ force: { x: "-0.1*m*g" } }] },
  { dice: [{ force: { torque: "-omega" } }] },
  { stuck: [[0, 1]], balls: pair([2, 1], [2, -1]) },
  { box: { size: [4, 4] }, gas: [{ count: 3, region: region(1) }] },
  { method: "fixed-step", step: 1e-4, balls: [{}] },
])("%j means what it says, and has no note", (input) => {
  expect(notesOn(input)).toEqual([]);
});

test("no built-in scene has a note", () => {
  const noted = BUILT_IN_SCENES.map(({ name, input }) => [name, ...notesOn(input)]);
  expect(noted.filter((entry) => entry.length > 1)).toEqual([]);
});

test("a turning pair that is restarted mid-run has no note", () => {
  const { scene, setup } = loadScene({ stuck: [[0, 1]], balls: pair([2, 1], [2, -3]) });
  const simulation = new Simulation(setup);
  simulation.advanceTo(1.3);
  expect(notesOn(restartFrom(scene, setup, simulation.world(), 1.3))).toEqual([]);
});

test.each([
  [{ duration: -1 }, "The run length must be positive, not -1."],
  [{ step: 0 }, "The time step must be positive, not 0."],
  [{ balls: [{}, { mass: 0 }] }, "Ball 2's mass must be positive, not 0."],
  [{ balls: pair([0, 0], [0, 0]), stuck: [[0, 2]] }, /lists Ball 3, but there are 2 balls\.$/],
  [{ balls: [{}, {}] }, "Ball 1 and ball 2 would overlap by 0.2 m. Move them apart."],
])("on screen, %j is refused in the screen's terms", (input, words) => {
  const onScreen = typeof words === "string" ? words : expect.stringMatching(words);
  expect(() => loadScene(input)).toThrow(expect.objectContaining({ onScreen }));
});
