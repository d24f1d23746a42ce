import { KEY_GROUPS } from "../../../src/features/presentation/key-list.ts";
import { Dialog } from "../../controls/Dialog.tsx";
import "./key-list.css";

export default function KeyList({ onClose }: { onClose: () => void }) {
  return (
    <Dialog wide title="Keys" onClose={onClose}>
      <div className="key-list">
        {KEY_GROUPS.map(({ name, rows }) => (
          <section key={name}>
            <h3>{name}</h3>
            <dl>
              {rows.map(([keys, effect]) => (
                <div key={effect}>
                  <dt>
                    {keys.split(", ").map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dt>
                  <dd>{effect}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
