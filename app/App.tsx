import { Charts } from "../components/charts/Charts.tsx";
import { Transport } from "../components/controls/transport/Transport.tsx";
import { Guard } from "../components/Guard.tsx";
import { Header } from "../components/header/Header.tsx";
import { Notices } from "../components/header/Notices.tsx";
import { Panels } from "../components/panels/Panels.tsx";
import { Stage } from "../components/stage/Stage.tsx";
import { useEditKeys } from "../components/use-edit-keys.ts";
import "./layout.css";

export function App() {
  useEditKeys();
  return (
    <div className="app">
      <Header />
      <main className="lab">
        <Guard name="stage">
          <Stage />
        </Guard>
        <div className="lab-transport">
          <Transport />
        </div>
        <Guard name="tables">
          <Panels />
        </Guard>
        <div className="lab-charts">
          <Guard name="charts">
            <Charts />
          </Guard>
        </div>
      </main>
      <Notices />
    </div>
  );
}
