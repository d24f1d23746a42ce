// One script serves every role, chosen by the worker's name, so the page carries one copy of it.
import { serveStudies, type StudyOrder } from "../features/compare/study-service.ts";
import { serveTables, type TableRequest } from "../features/export/table-service.ts";
import type { SurveyRequest } from "../analysis/instruments/survey-job.ts";
import { serveSurveys } from "../analysis/instruments/survey-service.ts";
import { holdLifeline } from "./lifeline.ts";
import type { FrameRequest, KeyframeDelivery, RecorderOrder } from "./messages.ts";
import { PlayerService } from "./player-service.ts";
import { RecorderService } from "./recorder-service.ts";
import { buffersOf } from "./recording.ts";

/** A rest while the page paints a forecast: a small computer has no core to spare for both. */
const PAINTING_MS = 30;

const now = () => performance.now();

function serveAsRecorder(): void {
  let player: MessagePort | undefined;
  const service = new RecorderService({
    report(report) {
      const transfer = "recording" in report ? buffersOf(report.recording) : [];
      self.postMessage(report, { transfer });
    },
    foretell: (report) => self.postMessage(report, { transfer: [] }),
    deliver: (delivery) => player?.postMessage(delivery),
    now,
  });

  // A message to oneself lets waiting orders in, without the 4 ms that a nested timer waits.
  const turns = new MessageChannel();
  let turnBooked = false;
  function bookTurn(): void {
    if (turnBooked || !service.busy) return;
    turnBooked = true;
    turns.port1.postMessage(null);
  }
  turns.port2.addEventListener("message", () => {
    turnBooked = false;
    service.slice();
    if (service.foretold) setTimeout(bookTurn, PAINTING_MS);
    else bookTurn();
  });
  turns.port2.start();

  self.addEventListener("message", ({ data }: MessageEvent<RecorderOrder | MessagePort>) => {
    if (data instanceof MessagePort) player = data;
    else service.take(data);
    bookTurn();
  });
}

function serveAsPlayer(): void {
  const service = new PlayerService(now);
  const shelve = ({ data }: MessageEvent<KeyframeDelivery>) => service.shelve(data);
  self.addEventListener("message", ({ data }: MessageEvent<FrameRequest | MessagePort>) => {
    if (data instanceof MessagePort) {
      data.addEventListener("message", shelve);
      data.start();
      return;
    }
    const reply = service.answer(data);
    const transfer = reply.type === "frame" ? [reply.frame.world.balls.buffer] : [];
    self.postMessage(reply, { transfer });
  });
}

function serveAsStudy(): void {
  const take = serveStudies((report) => self.postMessage(report, { transfer: [] }));
  self.addEventListener("message", ({ data }: MessageEvent<StudyOrder>) => take(data));
}

function serveAsSurvey(): void {
  const answer = serveSurveys(now);
  self.addEventListener("message", ({ data }: MessageEvent<SurveyRequest>) =>
    self.postMessage(answer(data), { transfer: [] }),
  );
}

function serveAsTable(): void {
  const answer = serveTables(now);
  self.addEventListener("message", ({ data }: MessageEvent<TableRequest>) =>
    self.postMessage(answer(data), { transfer: [] }),
  );
}

holdLifeline((message) => self.postMessage(message, { transfer: [] })).catch(() => {});
if (self.name === "player") serveAsPlayer();
else if (self.name === "study") serveAsStudy();
else if (self.name === "survey") serveAsSurvey();
else if (self.name === "table") serveAsTable();
else serveAsRecorder();
