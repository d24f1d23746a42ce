import {
  allBodies,
  bodyCount,
  BOX,
  sameBody,
  bodyLabel,
  type BodyRef,
} from "../../../src/scene/kinds/index.ts";
import { SMALL_SCENE } from "../../../src/run/bodies.ts";
import { useLab } from "../../../src/store/store.ts";
import { Menu, MenuHeading, MenuItem } from "../../controls/Menu.tsx";

/** So many of a crowd's balls are listed. */
const FIRST_BALLS = 8;

function Choices({ body }: { body: BodyRef }) {
  const { setup, study } = useLab.getState();
  const crowd = bodyCount(setup) > SMALL_SCENE;
  const listed = allBodies(setup).filter(
    (one) => !crowd || one.kind === "die" || one.index < FIRST_BALLS || sameBody(one, body),
  );
  return (
    <>
      {(setup.box ? [...listed, BOX] : listed).map((one) => (
        <MenuItem key={bodyLabel(one)} checked={sameBody(one, body)} onSelect={() => study(one)}>
          {bodyLabel(one)}
        </MenuItem>
      ))}
      {crowd && <MenuHeading>Or click any ball on the stage</MenuHeading>}
    </>
  );
}

export function BodyPicker({ body, purpose }: { body: BodyRef; purpose: string }) {
  return (
    <Menu small name={`${purpose}: ${bodyLabel(body)}`} label={bodyLabel(body)}>
      <Choices body={body} />
    </Menu>
  );
}
