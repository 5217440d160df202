import { AnalysisServiceDefinition } from '@chessdrills/contracts/api';
import { unzipSync } from 'fflate';
import { createChannel, createClient, Metadata, Status } from 'nice-grpc';
import { readFileSync } from 'node:fs';
import { expectAccessibleAtBothSizes } from '../support/browser/checks';
import { expect, test } from '../support/browser/fixtures';

test.use({ expectedFailures: /status of 400/ });

test('a developer finds the address, makes a key, uses it and revokes it', async ({ page, player }) => {
  await page.goto('/developers');
  const address = await page.getByText(/^127\.0\.0\.1:\d+$/).innerText();
  await page.getByRole('radio', { name: 'grpcurl' }).check();
  await expect(page.getByRole('region', { name: 'Example' })).toContainText(`${address} chessdrills.api.v1`);
  await page.getByRole('radio', { name: 'Python' }).check();
  await expect(page.getByRole('region', { name: 'Example' })).toContainText(`insecure_channel("${address}")`);
  await expectAccessibleAtBothSizes(page, 'developers');
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download the protos' }).click();
  const archive = unzipSync(readFileSync(await (await downloading).path()));
  expect(Object.keys(archive)).toContain('proto/chessdrills/api/v1/analysis.proto');

  await player.signUp();
  await page.goto('/keys');
  await expect(page.getByText('You have no keys.')).toBeVisible();
  await page.getByRole('button', { name: 'New key' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name', { exact: true }).fill('<b>Bot</b>');
  await expect(dialog.getByRole('checkbox')).toHaveCount(6);
  const analysis = dialog.getByRole('checkbox', { name: /^analysis/ });
  await analysis.uncheck();
  await dialog.getByRole('button', { name: 'Make the key' }).click();
  await expect(dialog).toContainText('Choose at least one');
  await expectAccessibleAtBothSizes(page, 'a new key');
  await analysis.check();
  await dialog.getByRole('button', { name: 'Make the key' }).click();

  const field = page.getByLabel('Your new key');
  await expect(field).toBeFocused();
  const secret = await field.inputValue();
  await expect(page.getByRole('rowheader')).toContainText(`<b>Bot</b>`);
  await expectAccessibleAtBothSizes(page, 'keys');

  const channel = createChannel(address, undefined, { 'grpc.enable_http_proxy': 0 });
  const metadata = Metadata({ authorization: `Bearer ${secret}` });
  const listMoves = () => createClient(AnalysisServiceDefinition, channel).listLegalMoves({}, { metadata });
  expect((await listMoves()).moves).toHaveLength(20);

  await page.reload();
  await expect(page.getByRole('rowheader')).toContainText(`Ends in ${secret.slice(-4)}`);
  await expect(field).toHaveCount(0);
  await page.getByRole('button', { name: 'Revoke' }).click();
  await dialog.getByRole('button', { name: 'Revoke' }).click();
  await expect(page.getByText('You have no keys.')).toBeVisible();
  await expect(listMoves()).rejects.toMatchObject({ code: Status.UNAUTHENTICATED });
  channel.close();
});
