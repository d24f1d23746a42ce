/** The page's typeface as a data: URL. Without it, an SVG falls back on the reader's own. */
export async function embeddedFont(): Promise<string | null> {
  try {
    const faces = [...document.styleSheets]
      .flatMap((sheet) => Array.from(sheet.cssRules))
      .filter((rule) => rule instanceof CSSFontFaceRule);
    const inter = faces.find(({ style }) =>
      style.getPropertyValue("font-family").includes("Inter"),
    );
    const url = /url\("?([^")]+)/.exec(inter?.style.getPropertyValue("src") ?? "")?.[1];
    if (!url) return null;
    const response = await fetch(new URL(url, inter?.parentStyleSheet?.href ?? location.href));
    if (!response.ok) return null;
    const bytes = new Uint8Array(await response.arrayBuffer());
    const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    return `data:font/woff2;base64,${btoa(binary)}`;
  } catch {
    return null;
  }
}
