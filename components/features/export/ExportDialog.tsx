import { Dialog } from "../../controls/Dialog.tsx";
import { PictureForm } from "./PictureForm.tsx";
import { TableForm } from "./TableForm.tsx";
import { VideoForm } from "./VideoForm.tsx";
import "./export.css";

const FORMS = {
  data: { title: "Export the data", Form: TableForm },
  charts: { title: "Export the charts", Form: PictureForm },
  video: { title: "Export a video", Form: VideoForm },
};

export type ExportKind = keyof typeof FORMS;

export default function ExportDialog({ kind, onClose }: { kind: ExportKind; onClose: () => void }) {
  const { title, Form } = FORMS[kind];
  return (
    <Dialog wide={kind === "charts"} title={title} onClose={onClose}>
      <Form />
    </Dialog>
  );
}
