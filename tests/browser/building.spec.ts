import { expect, testAlone as test } from "./fixtures.ts";

const EMPTY_BOX = { version: 1, title: "My scene", box: { size: [4, 2] } };

test("a ballistic pendulum is built from an empty stage, and rises the textbook height", async ({
  lab,
}) => {
  await lab.load(EMPTY_BOX);
  await lab.dropPiece("Shapes", "block", [0.3, -0.4]);
  await lab.dropPiece("Joints", "string", [0.31, -0.39]);
  await lab.dropPiece("Shapes", "lump of clay", [-0.4, -0.37]);
  await lab.field("Selected ball speed").fill("22");
  await lab.press("Enter");

  const written = await lab.watchStageText();
  await lab.seek(1);
  // 0.1 kg at 22 m/s and 1 kg leave at 2 m/s, and rise 2² / (2 × 9.81) = 0.2039 m.
  await expect.poll(written).toContain("Rise 0.204 m");
});

test("the keyboard adds, joins, reshapes, copies, removes and undoes apparatus", async ({
  lab,
  page,
}) => {
  await lab.load(EMPTY_BOX);
  async function add(shelf, noun) {
    await lab.button(shelf).press("Enter");
    await lab.button(`Add a ${noun}`).press("Enter");
    await expect(lab.button(shelf)).toBeFocused();
  }
  async function onStage(...keys) {
    await page.getByRole("application", { name: "Bodies." }).focus();
    await page.locator(".key-guide").waitFor();
    await lab.press(...keys);
  }
  await lab.button("Add a ball").press("Enter");
  await add("Joints", "string");
  // The second handle is the anchor, which ten steps bring down by 0.1 m.
  await onStage("h", "h", "Shift+ArrowDown", "c", "c", "Delete", "Control+z");
  await add("Shapes", "block");
  await onStage("1", "e");
  await add("Joints", "spring");

  const { gravity, balls, blocks, joints } = await lab.saved();
  expect(gravity).toEqual([0, -9.81]);
  expect(balls.map(({ position }) => position)).toEqual([0, 0.2, 0.4].map((x) => [x, 0]));
  expect(blocks).toHaveLength(1);
  expect(joints).toMatchObject([
    ...[0, 0.2, 0.4].map((x, i) => ({ kind: "string", a: `ball:${i}`, atB: [x, 0.9] })),
    { kind: "spring", a: "ball:0", b: "ball:1", length: 0.2 },
  ]);
});
