import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
  type VideoCodec,
} from "mediabunny";
import { FRAME_RATE } from "./video-timing.ts";

export type VideoFormat = "mp4" | "webm";

/** An MP4 is chosen because it plays anywhere, which is true only of H.264. */
const CODECS: Record<VideoFormat, VideoCodec[]> = { mp4: ["avc"], webm: ["vp9", "vp8"] };
const NAMES = { mp4: "MP4", webm: "WebM" };

async function chooseCodec(format: VideoFormat, width: number, height: number, quality: Quality) {
  if (typeof VideoEncoder === "undefined") {
    throw new Error(
      isSecureContext
        ? "This browser cannot encode video. A recent Chrome, Edge, Firefox or Safari can."
        : "A browser encodes video only on a secure page. Open the lab over https, or from its file.",
    );
  }
  const find = (kind: VideoFormat) =>
    getFirstEncodableVideoCodec(CODECS[kind], { width, height, quality });
  const codec = await find(format);
  if (codec) return codec;
  const other = format === "mp4" ? "webm" : "mp4";
  const advice = (await find(other)) ? `Choose ${NAMES[other]}.` : "Try another browser.";
  throw new Error(`This browser cannot encode ${NAMES[format]} video. ${advice}`);
}

/** Makes a video of whatever is on a canvas at each `add`. Its sides must be even. */
export async function openEncoder(canvas: HTMLCanvasElement, format: VideoFormat) {
  const quality = new Quality("high");
  const codec = await chooseCodec(format, canvas.width, canvas.height, quality);
  const target = new BufferTarget();
  const container =
    format === "mp4" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format: container, target });
  const source = new CanvasSource(canvas, { codec, quality });
  output.addVideoTrack(source, { frameRate: FRAME_RATE });
  await output.start();
  let frames = 0;
  return {
    add: () => source.add(frames++ / FRAME_RATE, 1 / FRAME_RATE),
    async finish(): Promise<Blob> {
      await output.finalize();
      if (!target.buffer) throw new Error("The encoder gave no video.");
      return new Blob([target.buffer], { type: container.mimeType });
    },
    /** Frees the encoder of a video that was not finished. */
    async close(): Promise<void> {
      if (output.state === "started") await output.cancel();
    },
  };
}
