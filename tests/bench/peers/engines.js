// Box2D v3 and Rapier, each set up as fairly as it allows for an elastic gas: no sleep, friction or
// bounce threshold, rotation locked, and its own default of four iterations at 60 steps a second.
import { setFlagsFromString } from "node:v8";

// Left to optimise its WebAssembly as it goes, Rapier times several times slower in a short run.
setFlagsFromString("--no-liftoff");
const { default: Rapier } = await import("@dimforge/rapier2d-simd-compat");
await Rapier.init();
const Box2D = await (await import("box2d3-wasm")).default({ pthreadCount: 0 });

const WALL_THICKNESS = 1;

/** Each as its centre and its half sizes. */
function wallsOf({ box }) {
  const [width, height] = box.size;
  return [-1, 1].flatMap((side) => [
    [(side * (width + WALL_THICKNESS)) / 2, 0, WALL_THICKNESS / 2, height / 2 + WALL_THICKNESS],
    [0, (side * (height + WALL_THICKNESS)) / 2, width / 2 + WALL_THICKNESS, WALL_THICKNESS / 2],
  ]);
}

function rapier(scene) {
  const { ColliderDesc, RigidBodyDesc, World } = Rapier;
  const world = new World({ x: 0, y: 0 });
  const elastic = (shape) => shape.setRestitution(1).setFriction(0);
  for (const [x, y, halfWidth, halfHeight] of wallsOf(scene)) {
    world.createCollider(elastic(ColliderDesc.cuboid(halfWidth, halfHeight)).setTranslation(x, y));
  }
  const bodies = scene.balls.map(({ position, velocity, radius, mass }) => {
    const description = RigidBodyDesc.dynamic().lockRotations().setCanSleep(false);
    const body = world.createRigidBody(
      description.setTranslation(...position).setLinvel(...velocity),
    );
    world.createCollider(elastic(ColliderDesc.ball(radius)).setMass(mass), body);
    return body;
  });
  return {
    step: () => world.step(),
    velocities: () => bodies.map((body) => body.linvel()),
    free: () => world.free(),
  };
}

/** A die's sticks have no thickness and no mass, so Box2D is given thin, light ones. */
const STICK = { halfThickness: 0.01, mass: 1e-3 };

/** It also takes the mixed races, in which a block is always on a level slider. */
function box2d(scene) {
  const { gravity = [0, 0], restitution = 1, blocks = [], dice = [] } = scene;
  const settings = {
    gravity: new Box2D.b2Vec2(...gravity),
    enableSleep: false,
    restitutionThreshold: restitution < 1 ? 0.1 : 0,
  };
  const world = Box2D.b2CreateWorld(Object.assign(Box2D.b2DefaultWorldDef(), settings));
  const body = Box2D.b2DefaultBodyDef();
  const shape = Box2D.b2DefaultShapeDef();
  const circle = new Box2D.b2Circle();
  Object.assign(shape.material, { restitution, friction: 0 });

  const create = (type, state, locks) => {
    const { position = [0, 0], velocity = [0, 0], angle = 0, spin = 0 } = state;
    body.type = Box2D.b2BodyType[`b2_${type}Body`];
    body.position.Set(...position);
    body.linearVelocity.Set(...velocity);
    body.rotation = Box2D.b2MakeRot(angle);
    body.angularVelocity = spin;
    Object.assign(body.motionLocks, { linearY: false, angularZ: false, ...locks });
    return Box2D.b2CreateBody(world, body);
  };
  const addDisc = (id, centre, radius, mass) => {
    circle.center.Set(...centre);
    circle.radius = radius;
    shape.density = mass / (Math.PI * radius * radius);
    Box2D.b2CreateCircleShape(id, shape, circle);
  };
  const addSlab = (id, [x, y, halfWidth, halfHeight], mass) => {
    const centre = new Box2D.b2Vec2(x, y);
    const slab = Box2D.b2MakeOffsetBox(halfWidth, halfHeight, centre, Box2D.b2MakeRot(0));
    shape.density = mass / (4 * halfWidth * halfHeight);
    Box2D.b2CreatePolygonShape(id, shape, slab);
  };

  const box = create(scene.box.spin ? "kinematic" : "static", scene.box);
  for (const wall of wallsOf(scene)) addSlab(box, wall, 1);
  const bodies = scene.balls.map((ball) => {
    const id = create(ball.fixed ? "static" : "dynamic", ball, { angularZ: true });
    addDisc(id, [0, 0], ball.radius, ball.mass ?? 1);
    return id;
  });
  for (const block of blocks) {
    const id = create("dynamic", block, { linearY: true, angularZ: true });
    addSlab(id, [0, 0, block.size[0] / 2, block.size[1] / 2], block.mass);
  }
  for (const die of dice) {
    const { arm, masses } = die;
    const id = create("dynamic", die);
    masses.forEach((mass, k) => {
      const angle = (k * Math.PI) / 2;
      addDisc(id, [arm * Math.cos(angle), arm * Math.sin(angle)], arm / 10, mass);
    });
    addSlab(id, [0, 0, arm, STICK.halfThickness], STICK.mass);
    addSlab(id, [0, 0, STICK.halfThickness, arm], STICK.mass);
  }
  return {
    step: () => Box2D.b2World_Step(world, 1 / 60, 4),
    velocities: () => bodies.map((id) => Box2D.b2Body_GetLinearVelocity(id)),
    free: () => Box2D.b2DestroyWorld(world),
  };
}

export const PEERS = { "Box2D v3": box2d, Rapier: rapier };
