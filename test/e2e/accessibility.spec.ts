import { expect, goToView, seriousViolations, settled, start, test } from './steps.ts';

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing serious in any view, in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await start(page);
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    for (const view of await page.getByRole('navigation', { name: 'Views' }).getByRole('link').allTextContents()) {
      await goToView(page, view);
      expect.soft(await seriousViolations(page), view).toEqual([]);
    }
  });
}

test('axe finds nothing serious in any analysis of Explore', async ({ page }) => {
  await start(page, 'view=explore');
  for (const analysis of await page.getByRole('radiogroup', { name: 'Analysis' }).getByRole('radio').all()) {
    await analysis.check();
    await settled(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect.soft(await seriousViolations(page), page.url()).toEqual([]);
  }
});

test('no view is wider than a phone', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await start(page);
  for (const view of await page.getByRole('navigation', { name: 'Views' }).getByRole('link').allTextContents()) {
    await goToView(page, view);
    const overflow = await page
      .locator('html, .view')
      .evaluateAll((boxes) => boxes.map(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth));
    expect.soft(overflow, view).toEqual([0, 0]);
  }
});
