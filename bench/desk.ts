import { launch } from '../tests/site/chromium.ts';
import type { Cost } from './stopwatch.ts';

/** From a click on the lead story's Veto, in Chromium, until the page shows it struck out. */
export async function vetoAtDesk(
  url: string,
  typical: (run: () => Promise<Cost>) => Promise<Cost>,
): Promise<Cost> {
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(`${url}desk/paper`);
    const veto = page.locator('.desk-story .desk-event').getByRole('button').first();
    const struck = page.locator('.desk-event del');
    return await typical(async () => {
      await veto.waitFor();
      const seconds = await veto.evaluate(async (button: HTMLElement) => {
        const [began, before] = [performance.now(), document.querySelectorAll('del').length];
        button.click();
        while (document.querySelectorAll('del').length === before)
          await new Promise(requestAnimationFrame);
        return (performance.now() - began) / 1000;
      });
      const last = struck.nth((await struck.count()) - 1);
      await page.locator('.desk-bar').getByRole('button', { name: 'Undo' }).click();
      await last.waitFor({ state: 'detached' });
      return { seconds, megabytes: 0 };
    });
  } finally {
    await browser.close();
  }
}
