import puppeteer from "puppeteer-core";

/** Firefox asks no host but the test's own. */
const PREFERENCES = {
  "app.update.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "toolkit.telemetry.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

/** Firefox in a window, since without a display it has no WebGL. */
export async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.IMPACT_LAB_FIREFOX ?? "/usr/bin/firefox-esr",
    headless: false,
    defaultViewport: { width: 1366, height: 768 },
    extraPrefsFirefox: PREFERENCES,
  });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    evaluate: (inPage, ...values) => page.evaluate(inPage, ...values),
    click: (xpath) => page.click(`xpath/${xpath}`),
    close: () => browser.close(),
  };
}
