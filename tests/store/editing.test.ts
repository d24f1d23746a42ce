import { beforeAll, describe, expect, test } from "vitest";
import { ball, openTab } from "./tab.ts";
import { shiftFormula } from "../../src/scene/edits/clock.ts";
import {
  offTrack,
  ontoTrack,
  readEarlierBoxes,
  withBoxKind,
} from "../../src/scene/edits/world-edits.ts";
import { bodyColor } from "../../src/scene/kinds/index.ts";
import { loadScene } from "../../src/scene/load.ts";

let tab;
beforeAll(async () => {
  tab = await openTab();
});

const done = (refusal) => expect(refusal).toBeNull();
const aim = (body, velocity) => done(tab.lab.editMotion(body, () => ({ velocity })));
const set = (patch) => done(tab.lab.editScene((scene) => ({ ...scene, ...patch })));
const stateOf = (index) => [...tab.lab.present.world.balls.subarray(4 * index, 4 * index + 4)];
const row = (count) => Array.from({ length: count }, (_, i) => ({ position: [i, 0], mass: i + 1 }));

describe("an edit of motion in mid-run", () => {
  test("goes on from that instant, and Restart returns to the built start", () => {
    tab.pick("head-on-equal");
    const built = tab.lab.scene;
    tab.seek(3);
    aim(ball(0), [2, 0]);
    // The balls touch after 1.3 s. Ball 1 stops there, and Ball 2 goes on at 1 m/s.
    expect(stateOf(0)).toEqual([expect.closeTo(-0.2), 0, 2, 0]);
    expect(stateOf(1)[0]).toBeCloseTo(1.9);
    tab.seek(0.5);
    aim(ball(1), [0, 1]);
    const continued = tab.lab.scene;
    tab.lab.restart();
    expect(tab.lab.scene).toBe(built);
    tab.lab.undo();
    expect(tab.lab.scene).toBe(continued);
    tab.lab.adoptStart();
    tab.lab.restart();
    expect(tab.lab.scene).toEqual(continued);
  });

  test("leaves the start its explosion, and passes on every other edit", () => {
    tab.pick("explosion");
    const { balls } = tab.lab.scene;
    tab.seek(2);
    aim(ball(0), [0, 0]);
    set({ restitution: 0.5, explosions: [{ time: 0.5, energy: 1 }] });
    done(tab.lab.editBody(ball(1), { mass: 2 }));
    tab.lab.restart();
    expect(tab.lab.scene).toMatchObject({
      restitution: 0.5,
      balls: [balls[0], { ...balls[1], mass: 2 }],
      explosions: [
        { time: 1, energy: 0.48 },
        { time: 2.5, energy: 1 },
      ],
    });
  });

  test("refuses a size that the built start has no room for", () => {
    tab.pick("explosion");
    tab.seek(3);
    aim(ball(0), [0, 0]);
    expect(tab.lab.editBody(ball(1), { radius: 0.3 })).toMatch(/Your start.*overlap/);
  });
});

describe("t in a formula", () => {
  const forced = { balls: [{ force: { x: "t" } }] };

  test("is the clock's after an edit, while an earlier force stays in phase", () => {
    tab.lab.openScene(forced);
    tab.seek(3);
    aim(ball(0), [0, 0]);
    done(tab.lab.editBody(ball(0), { force: { ...tab.lab.scene.balls[0].force, y: "t" } }));
    tab.seek(2);
    // The integrals of t + 3 and of t, from 0 to 2.
    expect(stateOf(0).slice(2)).toEqual([expect.closeTo(8, 9), expect.closeTo(2, 9)]);
    tab.lab.restart();
    expect(tab.lab.scene.balls[0].force).toEqual({ x: "t", y: "t" });
  });

  test("runs from a file's startTime, until one is typed", () => {
    tab.lab.openScene({ ...forced, startTime: 3 });
    tab.seek(2);
    expect(stateOf(0)[2]).toBeCloseTo(8, 9);
    done(tab.lab.editBody(ball(0), { force: { x: "t", y: "t" } }));
    tab.seek(2);
    expect(stateOf(0).slice(2)).toEqual([expect.closeTo(8, 9), expect.closeTo(2, 9)]);
  });

  test.each([
    ["sqrt(t) * theta + tan(t^2)", 3, "sqrt(t + 3) * theta + tan((t + 3)^2)"],
    ["2*(t + 0.1)", 0.2, "2*(t + 0.3)"],
    ["step(t - 3) * (t - 3)", 3, "step(t) * t"],
    ["(t + 1 * 2)", 1, "((t + 1) + 1 * 2)"],
  ])("%s, %d s later, is %s", (formula, seconds, shifted) => {
    expect(shiftFormula(formula, seconds)).toBe(shifted);
  });
});

test.each([
  ["a new ball", () => tab.lab.addBody("ball"), "rewound", 0],
  ["a radius", () => tab.lab.editBody(ball(0), { radius: 0.3 }), "rewound", 0],
  ["a mass", () => tab.lab.editBody(ball(0), { mass: 3 }), "replayed", 2],
])("%s in mid-run says what became of the run", (_, edit, how, time) => {
  tab.pick("head-on-equal");
  tab.seek(2);
  done(edit());
  expect([tab.lab.redone.how, tab.lab.time]).toEqual([how, time]);
  tab.lab.undo();
  expect(tab.lab.time).toBe(2);
});

test("the lab's caption goes while an edit makes it false, and the user's own stays", () => {
  tab.pick("head-on-equal");
  const { description } = tab.lab.scene;
  done(tab.lab.editBody(ball(0), { color: "red" }));
  expect(tab.lab.scene.description).toBe(description);
  set({ restitution: 0.5 });
  expect(tab.lab.scene.description).toBeUndefined();
  set({ restitution: 1 });
  expect(tab.lab.scene.description).toBe(description);
  set({ description: "Mine" });
  set({ restitution: 0.5 });
  expect(tab.lab.scene.description).toBe("Mine");
});

test("the lab's title gives way while an edit makes it false, and the user's own stays", () => {
  tab.pick("head-on-equal");
  const { title, description, balls } = tab.lab.scene;
  done(tab.lab.editBody(ball(0), { mass: 7 }));
  expect(tab.lab.scene.title).toBe("Adapted from “Head-on: equal masses”");
  done(tab.lab.editBody(ball(0), { mass: balls[0].mass }));
  expect(tab.lab.scene).toMatchObject({ title, description });
  set({ title: "Equal masses, I think" });
  done(tab.lab.editBody(ball(0), { mass: 7 }));
  expect(tab.lab.scene.title).toBe("Equal masses, I think");
});

describe("a gas", () => {
  const GASES = {
    box: { size: [3, 3] },
    balls: [{ radius: 0.2 }],
    gas: [
      { count: 20, radius: [0.02, 0.04], mass: [1, 2], speed: 2 },
      { count: 10, radius: 0.03, mass: 4, speed: 1, seed: 2 },
    ],
  };
  const all = () => [...tab.lab.present.world.balls];

  test.each([0, 1])("keeps its settings and its other balls when one is pulled at %d s", (time) => {
    tab.lab.openScene(GASES);
    const { masses, radii } = tab.lab.setup;
    tab.seek(time);
    const expected = all().toSpliced(4 * 25 + 2, 2, 5, 6);
    aim(ball(25), [5, 6]);
    expect(tab.lab.scene).toMatchObject(GASES);
    expect(all()).toEqual(expected.map((value) => expect.closeTo(value, 9)));
    const { setup } = loadScene(JSON.parse(JSON.stringify(tab.lab.scene)));
    expect([setup.masses, setup.radii, [...setup.start.balls]]).toEqual([masses, radii, all()]);
  });

  test("loses only the ball that is removed", () => {
    tab.lab.openScene(GASES);
    const [before, masses] = [all(), [...tab.lab.setup.masses]];
    done(tab.lab.removeBodies([ball(5)]));
    expect(tab.lab.scene.gas.map(({ count }) => count)).toEqual([19, 10]);
    expect(all()).toEqual(before.toSpliced(20, 4));
    expect([...tab.lab.setup.masses]).toEqual(masses.toSpliced(5, 1));
    done(tab.lab.addBody("ball"));
    done(tab.lab.editGas(1, { count: 30, mass: 3 }));
    expect([...tab.lab.setup.masses].slice(21)).toEqual(Array(30).fill(3));
  });

  test("lets one ball have a mass, a colour and a force of its own", () => {
    tab.lab.openScene({ gas: [{ count: 2, speed: 0, region: { size: [2, 50] } }] });
    done(tab.lab.editBody(ball(1), { mass: 2, color: "red", force: { x: "3" } }));
    tab.seek(2);
    expect([stateOf(0)[2], stateOf(1)[2]]).toEqual([expect.closeTo(0), expect.closeTo(3, 9)]);
    expect([0, 1].map((index) => bodyColor(tab.lab.scene, ball(index)))).toEqual([
      "#0072b2",
      "#ff0000",
    ]);
  });

  test("refuses a moved ball that overlaps another, or one that it does not have", () => {
    const changed = (balls) => () => loadScene({ ...GASES, gas: [{ count: 2, changed: balls }] });
    expect(changed({ 0: { position: [0, 0] } })).toThrow("overlap");
    expect(changed({ 2: { mass: 1 } })).toThrow("names ball 2");
  });
});

describe("when Ball 1 is removed", () => {
  function sweepOf(index) {
    const sweep = { ...tab.lab.comparison.sweep, parameter: { kind: "mass", body: ball(index) } };
    tab.lab.setComparison({ mode: "sweep", sweep });
  }
  const colors = () => tab.lab.scene.balls.map((_, index) => bodyColor(tab.lab.scene, ball(index)));
  const named = ({ referenceFrame, comparison, assignmentDraft, drafts } = tab.lab) => ({
    frame: referenceFrame.index,
    swept: comparison.mode === "sweep" ? comparison.sweep.parameter.body.index : null,
    locks: assignmentDraft.locks,
    mystery: assignmentDraft.mystery?.ball,
    drafts: Object.keys(drafts),
  });

  test.each([
    [2, { frame: 1, swept: 1, locks: ["ball.1.size"], mystery: 1, drafts: ["Ball 2 force x"] }],
    [0, { frame: undefined, swept: null, locks: [], mystery: undefined, drafts: [] }],
  ])("what names ball %d follows it, and Undo leads back", (index, after) => {
    tab.lab.openScene({ balls: row(3) });
    sweepOf(index);
    tab.lab.setReferenceFrame(ball(index));
    tab.lab.setDraft(`Ball ${index + 1} force x`, "sin(");
    const assignmentDraft = {
      locks: [`ball.${index}.size`],
      mystery: { ball: index, tolerance: 0.1 },
    };
    tab.store.setState({
      assignmentDraft: { version: 1, question: "", noise: null, ...assignmentDraft },
    });
    const before = named();
    done(tab.lab.removeBodies([ball(0)]));
    expect(named()).toEqual(after);
    tab.lab.undo();
    expect(named()).toEqual(before);
    tab.lab.redo();
    expect(named()).toEqual(after);
  });

  test("a sweep that is chosen afterwards follows its ball through Undo", () => {
    tab.lab.openScene({ balls: row(3) });
    done(tab.lab.removeBodies([ball(0)]));
    sweepOf(0);
    tab.lab.undo();
    expect(tab.lab.comparison.sweep.parameter.body).toEqual(ball(1));
  });

  test("the rest keep their colours, and a new ball takes a free one", () => {
    tab.lab.openScene({ balls: row(3) });
    const [first, ...rest] = colors();
    done(tab.lab.removeBodies([ball(0)]));
    done(tab.lab.addBody("ball"));
    expect(colors()).toEqual([...rest, first]);
  });
});

test.each(["fixed", "driven", "none"])("a free box made %s comes back as it was", (kind) => {
  const box = { size: [3, 2], mass: 7, inertia: 2, spin: 1, force: { y: "-5*y" } };
  const free = loadScene({ box, balls: [{}] });
  const other = loadScene(withBoxKind(free.scene, free.setup, kind));
  const earlier = readEarlierBoxes({ free: box, last: other.scene.box ?? box });
  expect(withBoxKind(other.scene, other.setup, "free", earlier)).toEqual(free.scene);
});

test("balls that were put on a track go back to their places, unless they were moved", () => {
  const { scene } = loadScene({
    balls: [{ position: [0, 1], velocity: [1, 2] }, { position: [0, -1] }],
  });
  const onTrack = ontoTrack(scene);
  expect(offTrack(onTrack, scene.balls)).toEqual(scene);
  const moved = {
    ...onTrack,
    balls: onTrack.balls.with(0, { ...onTrack.balls[0], position: [-3, 1] }),
  };
  expect(offTrack(moved, scene.balls)).toEqual({ ...moved, track: false });
});

test("a refusal uses the screen's terms", () => {
  tab.lab.openScene({ balls: row(2) });
  expect(tab.lab.editBody(ball(1), { radius: 2 })).not.toMatch(/balls\[/);
  expect(tab.lab.editScene((scene) => ({ ...scene, duration: -1 }))).toMatch(/run length/i);
});

test("a gesture that is cancelled leaves Redo as it was", () => {
  tab.pick("head-on-equal");
  set({ restitution: 0.5 });
  tab.lab.undo();
  tab.lab.beginGesture();
  set({ restitution: 0.2 });
  tab.lab.cancelGesture();
  tab.lab.redo();
  expect(tab.lab.scene.restitution).toBe(0.5);
});

test("a lone measured mass outlasts the undoing of the second, and of the next file", async () => {
  const edits = await import("../../components/features/measurements/measurement-edits.ts");
  const { loneMassOf } = await import("../../src/analysis/measurements/lone-mass.ts");
  const { simulatedExample } = await import("../../src/analysis/measurements/example.ts");
  const lone = () => loneMassOf(tab.lab.drafts["fit-lone-mass"], tab.lab.scene.measurement);
  tab.pick("head-on-equal");
  done(edits.showMeasurement(simulatedExample()));
  tab.lab.setDraft("fit-lone-mass", [0.5, null]);
  done(edits.changeMeasurement({ masses: [0.5, 0.25] }));
  tab.lab.undo();
  expect(lone()).toEqual([0.5, null]);
  done(edits.showMeasurement({ ...simulatedExample(), name: "Next" }));
  expect(lone()).toEqual([]);
  tab.lab.undo();
  expect(lone()).toEqual([0.5, null]);
});
