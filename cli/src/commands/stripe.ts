import { Command } from 'commander';

const setup = new Command('setup')
  .description('create the prices, the customer portal and the webhook endpoint; safe to repeat')
  .option('--new-secret', 'replace the webhook endpoint, and print its new secret')
  .addHelpText(
    'after',
    '\nIt reads STRIPE_SECRET_KEY, PUBLIC_URL and the PRICE_ settings. See docs/operators/payments.md.',
  )
  .action(async ({ newSecret = false }: { newSecret?: boolean }) => {
    const { setUpStripe } = await import('@chessdrills/services/billing');
    await setUpStripe(process.env, { newSecret }, console.log);
  });

export const stripeCommand = new Command('stripe').description('sell memberships through Stripe').addCommand(setup);
