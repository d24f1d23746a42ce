import { useEffect, useState } from "react";
import { describeError } from "../../../src/scene/fields/scene-error.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { download } from "../../controls/download.ts";
import { Field } from "../../controls/Fields.tsx";
import { takePictures, toPng, type ChartPicture } from "./pictures.ts";
import { svgUrl } from "./svg.ts";
import { TaskBar, useTask } from "./TaskBar.tsx";

const EXTENTS = [
  { value: "whole", label: "The end" },
  { value: "played", label: "The playhead" },
] as const;

function Preview({ picture: { title, svg } }: { picture: ChartPicture }) {
  const { scene, notify } = useLab.getState();
  const name = `${scene.title.slice(0, 30)} ${title}`;
  const savePng = () =>
    toPng(svg).then(
      (png) => download(name, "png", png),
      (error) => notify(describeError(error)),
    );
  return (
    <li>
      <img alt={title} src={svgUrl(svg)} />
      <Button aria-label={`Save ${title} as SVG`} onClick={() => download(name, "svg", svg)}>
        SVG
      </Button>
      <Button aria-label={`Save ${title} as PNG`} onClick={savePng}>
        PNG
      </Button>
    </li>
  );
}

export function PictureForm() {
  const [extent, setExtent] = useState<"whole" | "played">("whole");
  const [pictures, setPictures] = useState<ChartPicture[]>([]);
  const task = useTask();
  const { start } = task;
  useEffect(
    () =>
      start(async (work) => {
        setPictures([]);
        const taken = await takePictures(extent === "whole", work);
        setPictures(taken);
        return taken.length > 0 ? "" : "No chart is on show. Close the sheet that covers them.";
      }),
    [extent, start],
  );
  return (
    <div className="export">
      <fieldset>
        <Field name="Draw the lines up to">
          <Segmented
            label="Draw the lines up to"
            value={extent}
            options={EXTENTS}
            onChange={setExtent}
          />
        </Field>
      </fieldset>
      <TaskBar task={task} />
      {pictures.length > 0 && (
        <ul className="export-pictures">
          {pictures.map((picture) => (
            <Preview key={picture.title} picture={picture} />
          ))}
        </ul>
      )}
      <p className="form-note">
        These are the charts on show, in the present theme. Enlarge one first for a taller picture.
      </p>
    </div>
  );
}
