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

function box2d(scene) {
  const settings = { gravity: new Box2D.b2Vec2(0, 0), enableSleep: false, restitutionThreshold: 0 };
  const world = Box2D.b2CreateWorld(Object.assign(Box2D.b2DefaultWorldDef(), settings));
  const body = Box2D.b2DefaultBodyDef();
  const shape = Box2D.b2DefaultShapeDef();
  const circle = new Box2D.b2Circle();
  Object.assign(shape.material, { restitution: 1, friction: 0 });
  for (const [x, y, halfWidth, halfHeight] of wallsOf(scene)) {
    body.position.Set(x, y);
    const wall = Box2D.b2CreateBody(world, body);
    Box2D.b2CreatePolygonShape(wall, shape, Box2D.b2MakeBox(halfWidth, halfHeight));
  }
  body.type = Box2D.b2BodyType.b2_dynamicBody;
  body.motionLocks.angularZ = true;
  circle.center.Set(0, 0);
  const bodies = scene.balls.map(({ position, velocity, radius, mass }) => {
    body.position.Set(...position);
    body.linearVelocity.Set(...velocity);
    shape.density = mass / (Math.PI * radius * radius);
    circle.radius = radius;
    const id = Box2D.b2CreateBody(world, body);
    Box2D.b2CreateCircleShape(id, shape, circle);
    return id;
  });
  return {
    step: () => Box2D.b2World_Step(world, 1 / 60, 4),
    velocities: () => bodies.map((id) => Box2D.b2Body_GetLinearVelocity(id)),
    free: () => Box2D.b2DestroyWorld(world),
  };
}

export const PEERS = { "Box2D v3": box2d, Rapier: rapier };
