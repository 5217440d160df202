import { expectAccessibleAtBothSizes, PHONE } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';
import { centreOf, dragByMouse, dragByTouch, pointOf } from '../support/browser/pointer';

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function type(page, ...moves) {
  for (const move of moves) {
    await page.locator('app-move-field input').fill(move);
    await page.keyboard.press('Enter');
  }
}

for (const [device, drag, options] of [
  ['mouse', dragByMouse, { viewport: { width: 700, height: 800 } }],
  ['touch', dragByTouch, { viewport: PHONE, hasTouch: true, isMobile: true }],
] as const) {
  test.describe(`by ${device}`, () => {
    test.use(options);

    for (const side of ['white', 'black']) {
      test(`a drag lands on its square from ${side}'s side, after a scroll and after a shift`, async ({ page }) => {
        const play = async (from, to, san) => {
          await drag(page, await pointOf(page, from, side), await pointOf(page, to, side));
          await expect(page.locator('app-move-list')).toContainText(san);
        };
        await page.goto('/board');
        if (side === 'black') await button(page, 'Flip').click();
        await page.evaluate(() => scrollTo(0, 0));
        await play('e2', 'e4', 'e4');
        await page.evaluate(() => scrollTo(0, 50));
        expect(await page.evaluate(() => scrollY)).toBe(50);
        await play('c7', 'c5', 'c5');
        const before = await pointOf(page, 'a1');
        await page.locator('main').evaluate((main) => Object.assign(main.style, { position: 'relative', top: '90px' }));
        expect((await pointOf(page, 'a1')).y).toBeGreaterThan(before.y + 80);
        await play('g1', 'f3', 'Nf3');
      });
    }

    test('the editor takes pieces on and off, and says why a position is impossible', async ({ page }) => {
      await page.goto('/board?fen=4k3/8/8/8/8/8/8/4K3 w - - 0 1');
      await button(page, 'Edit position').click();
      await expect(page.locator('cg-board')).toBeInViewport({ ratio: 1 });
      await drag(page, await centreOf(button(page, 'white pawn')), await pointOf(page, 'a8'));
      await expect(page.locator('#verdict')).toContainText(/Impossible: .*pawn/);
      await drag(page, await pointOf(page, 'a8'), await pointOf(page, 'a7'));
      await expect(page.locator('#verdict')).toContainText('can be played');
      await drag(page, await pointOf(page, 'e8'), await centreOf(page.locator('#verdict')));
      await expect(page.locator('#verdict')).toContainText('Black has no king');
    });
  });
}

test('a game is typed, varied, commented on, mated and still there after a reload', async ({ page }) => {
  await page.goto('/board');
  await expectAccessibleAtBothSizes(page, 'a new game');
  await type(page, 'f3', 'e7e5', 'Ke3');
  await expect(page.locator('app-move-field')).toContainText('Ke3 is illegal');
  await type(page, 'g4', 'Qh4');
  await expect(page.locator('p.status')).toContainText('checkmate');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await type(page, 'e4');
  await page.getByRole('button', { name: /^Comment/ }).click();
  await page.getByRole('textbox', { name: 'Comment' }).fill('<b>Safer</b>');
  await button(page, 'Save').click();
  await page.reload();
  await expect(page.locator('app-move-list')).toContainText(/g4.*e4.*<b>Safer<\/b>.*Qh4#/s);
  await expectAccessibleAtBothSizes(page, 'a game with a variation');
});

async function paste(page, text) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

test('a pasted game lists every warning, and nothing pasted or dropped spoils the editor', async ({ page }) => {
  await page.goto('/board');
  await expect(button(page, 'Edit position')).toBeVisible();
  await paste(page, `1. e4 ${'(1. Ke2)\n'.repeat(4)} e5 1-0`);
  await expect(page.getByRole('list', { name: 'Warnings' }).getByRole('listitem')).toHaveCount(4);
  await expectAccessibleAtBothSizes(page, 'warnings');

  await button(page, 'Edit position').click();
  await button(page, 'Clear the board').click();
  const editor = page.locator('app-editor-panel');
  await paste(page, 'not chess');
  await expect(editor).toContainText('That is not a FEN');
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['1. d4 *'], 'game.pgn'));
    document.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await expect(editor).toContainText('To open a file, leave the editor first');
  await page.locator('[data-square=d4]').press('q');
  await paste(page, '4k3/8/8/8/8/8/8/4K3 w - - 0 1');
  await expect(page.locator('#verdict')).toContainText('can be played');
  await button(page, 'Undo').click();
  await expect(button(page, 'd4, black queen')).toBeVisible();
});

test('a pawn becomes the piece that is chosen', async ({ page }) => {
  await page.goto('/board?fen=4k3/P6p/8/8/8/8/8/4K3 w - - 0 1');
  await dragByMouse(page, await pointOf(page, 'a7'), await pointOf(page, 'a8'));
  await button(page, 'knight').click();
  await expect(page.locator('app-move-list')).toContainText('a8=N');
});

test('a pasted position shows its counts and reasons, and is saved, drilled and removed', async ({
  page,
  player,
  drill,
}) => {
  await player.signUp();
  await page.goto('/board');
  await page.getByRole('button', { name: /^Open/ }).click();
  await page.getByLabel('Paste a PGN or FEN').fill('4k3/8/2n5/1B2p3/8/5N2/8/6K1 w - - 0 1');
  await page.getByRole('dialog').getByRole('button', { name: 'Open', exact: true }).click();
  await button(page, 'Counts').click();
  await page.locator('[data-square=e5]').press('Enter');
  await expect(page.locator('app-control-panel')).toContainText(/pinned/);
  await expectAccessibleAtBothSizes(page, 'the overlay');
  await button(page, 'Edit position').click();
  await expectAccessibleAtBothSizes(page, 'the editor');
  await button(page, 'Cancel').click();

  await page.getByRole('button', { name: /^Save to my positions/ }).click();
  await page.getByLabel('Name (optional)').fill('<b>A pin</b>');
  await button(page, 'Save').click();
  await expect(page.getByText('Saved to My positions.')).toBeVisible();
  await page.getByRole('link', { name: 'Drill this position' }).click();
  expect((await drill.question()).fen).toContain('4k3/8/2n5/1B2p3/8/5N2/8/6K1');

  await page.goto('/libraries');
  await page.getByRole('link', { name: 'My positions' }).click();
  await expect(page.getByRole('link', { name: '<b>A pin</b>', exact: true })).toHaveAttribute(
    'href',
    /^\/board.*1B2p3/,
  );
  await expect(page.getByRole('link', { name: 'Drill <b>A pin</b>' })).toHaveAttribute('href', /^\/drill.*1B2p3/);
  await expectAccessibleAtBothSizes(page, 'saved positions');
  await page.getByRole('button', { name: /^Remove/ }).click();
  await button(page, 'Remove').click();
  await expect(page.getByText('There are none.')).toBeVisible();
});

test('the overlay says why it does not judge what hangs on a crowded board', async ({ page }) => {
  await page.goto('/board?fen=7k/1bnrNB2/1NBRbn2/1rRnrR2/1nbrBN2/1BNRnb2/8/K7 w - - 0 1');
  await expect(page.locator('app-control-panel')).toContainText(/Hanging:\s*not judged with so many pieces/);
});

test('a visitor draws a random game and steps through it', async ({ page }) => {
  await page.goto('/board');
  await page.getByRole('button', { name: /^Random game/ }).click();
  await page.getByRole('dialog').getByRole('listitem').getByRole('button').first().click();
  await expect(page.getByRole('heading', { level: 1 })).not.toHaveText('Board');
  await button(page, 'End of the line').click();
  await expect(button(page, 'Next move')).toHaveAttribute('aria-disabled', 'true');
  await expect(button(page, 'Previous move')).toHaveAttribute('aria-disabled', 'false');
});
