import { expect, test } from "./fixtures.ts";

const RIG = {
  title: "Rig",
  duration: 1,
  balls: [{ position: [-2, -1] }],
  blocks: [
    {
      corners: [
        [0, 0],
        [1, 0],
        [0, 1],
      ],
    },
  ],
  ramps: [{ from: [-3, -4], to: [3, -4] }],
  joints: [{ kind: "string", a: "ball:0", atB: [-2, 0] }],
};

test("Details edits a block, a ramp, a joint and the materials", async ({ lab, page }) => {
  await lab.start(RIG);
  await lab.openDetails();
  await lab.button("More about Block 1").click();
  await lab.type("Block 1 name", "<b>Wedge");
  await lab.type("<b>Wedge corners", "(0, 0) (2, 0) (2, 2) (1, 0.5)");
  await expect(page.getByRole("alert")).toContainText("<b>Wedge's corners must make a convex");
  await lab.type("<b>Wedge corners", "(0, 0) (2, 0) (0, 1)");
  await lab.type("<b>Wedge friction", "0.4");
  await page.getByRole("checkbox", { name: "<b>Wedge fixed" }).check();
  await lab.button("All bodies").click();

  await lab.button("More about String 1").click();
  await lab.choose("Rod");
  await lab.type("Rod 1 length", "2");
  await lab.button("All bodies").click();

  await lab.button("More about Ramp 1").click();
  await lab.type("Ramp 1 bend", "90");
  await lab.tabs("World", "Contact");
  await lab.choose("Rough");

  expect(await lab.saved()).toMatchObject({
    version: 2,
    table: { friction: 0.2 },
    balls: [{ position: [-2, -2] }],
    blocks: [
      {
        name: "<b>Wedge",
        corners: [
          [0, 0],
          [2, 0],
          [0, 1],
        ],
        friction: 0.4,
        fixed: true,
      },
    ],
    ramps: [{ bend: Math.PI / 2 }],
    joints: [{ kind: "rod", length: 2 }],
  });
});
