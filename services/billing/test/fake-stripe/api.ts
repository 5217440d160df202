import type { Account } from './account';
import { list, StripeFault } from './objects';

/** Stripe's form encoding, as in `line_items[0][price]=…`. */
export function parseForm(text) {
  const form = {};
  for (const [name, value] of new URLSearchParams(text)) {
    const keys = name.match(/[^[\]]+/g);
    let parent = form;
    for (const [index, key] of keys.slice(0, -1).entries())
      parent = parent[key] ??= /^\d+$/.test(keys[index + 1]) ? [] : {};
    parent[keys.at(-1)] = value;
  }
  return form;
}

/** Smaller than any page that is asked for, so that paging is exercised. */
const MOST_IN_A_PAGE = 25;

function page(items, { starting_after }) {
  const rest = items.slice(items.findIndex(({ id }) => id === starting_after) + 1);
  return { ...list(rest.slice(0, MOST_IN_A_PAGE)), has_more: rest.length > MOST_IN_A_PAGE };
}

/** Managed Payments is on, as it is reported to be for a new account. It sells only what has a tax code. */
function checkManagedPayments(account: Account, { managed_payments, line_items: [{ price }] }) {
  if (managed_payments?.enabled === 'false' || account.get(account.get(price).product).tax_code) return;
  throw new StripeFault(400, 'The product tax code is missing, and is required for Managed Payments.');
}

const MOST_EVENT_TYPES = 20;

/** The part of Stripe's API that the product calls. As at Stripe, some fields come only when they are expanded. */
export function routes(account: Account) {
  const own = (object, { customer }) => account.all(object, { customer });
  const retrieve = (_form, id) => account.get(id);
  const update = (form, id) => Object.assign(account.get(id), form);
  const withPayments = (invoice) => {
    const payment = { type: 'payment_intent', payment_intent: invoice.intent };
    return { ...invoice, payments: list(invoice.intent ? [{ status: invoice.status, payment }] : []) };
  };
  const withCharge = (intent) => {
    const refunds = list(account.all('refund', { charge: intent.latest_charge }));
    return { ...intent, latest_charge: { ...account.get(intent.latest_charge), refunds } };
  };
  const expanding = (field, expand, form) => (item) => (form.expand?.includes(field) ? expand(item) : item);

  return {
    'POST /customers': (form) => account.add('customer', 'cus', { email: null, ...form }),
    'GET /customers': (form) =>
      page(
        account.all('customer').filter(({ deleted }) => !deleted),
        form,
      ),
    'GET /customers/:id': retrieve,
    'POST /customers/:id': (form, id) => account.annotateCustomer(account.get(id), form.metadata),
    'DELETE /customers/:id': (_form, id) => account.deleteCustomer(account.get(id)),
    'POST /checkout/sessions': (form) => (checkManagedPayments(account, form), account.openSession(form)),
    'GET /checkout/sessions': (form) => page(own('checkout.session', form), form),
    'POST /checkout/sessions/:id/expire': (_form, id) => account.expireSession(account.get(id)),
    'GET /subscriptions': (form) =>
      page(form.status === 'all' ? own('subscription', form) : account.running(form.customer), form),
    'DELETE /subscriptions/:id': (_form, id) => account.cancel(account.get(id)),
    'GET /invoices': (form) => page(own('invoice', form).map(expanding('data.payments', withPayments, form)), form),
    'GET /payment_intents': (form) =>
      page(own('payment_intent', form).map(expanding('data.latest_charge.refunds', withCharge, form)), form),
    'GET /charges/:id': retrieve,
    'GET /disputes': (form) => page(account.all('dispute', { payment_intent: form.payment_intent }), form),
    'POST /refunds': (form) => account.refund(account.get(form.payment_intent)),
    'GET /events': (form) => {
      if (form.types.length > MOST_EVENT_TYPES) throw new StripeFault(400, 'Too many event types.');
      const events = account.events.filter(
        ({ type, created }) => form.types.includes(type) && created >= form.created.gte,
      );
      return page(events.reverse(), form);
    },
    'POST /products': (form) => account.add('product', 'prod', form),
    'GET /products/:id': retrieve,
    'POST /prices': (form) => account.add('price', 'price', { ...form, unit_amount: Number(form.unit_amount) }),
    'GET /prices': (form) => page(account.all('price', { lookup_key: form.lookup_keys[0] }), form),
    'POST /billing_portal/configurations': (form) => account.add('billing_portal.configuration', 'bpc', form),
    'POST /billing_portal/configurations/:id': update,
    'GET /billing_portal/configurations': (form) => page(account.all('billing_portal.configuration'), form),
    'POST /billing_portal/sessions': (form) => {
      const session = account.add('billing_portal.session', 'bps', form);
      return { ...session, url: `${account.origin}/portal/${session.id}` };
    },
    'POST /webhook_endpoints': (form) => {
      const endpoint = account.add('webhook_endpoint', 'we', form);
      return Object.assign(endpoint, { secret: `whsec_${endpoint.id}` });
    },
    'POST /webhook_endpoints/:id': (form, id) => ({ ...update(form, id), secret: undefined }),
    'GET /webhook_endpoints': (form) =>
      page(
        account.all('webhook_endpoint').map(({ secret, ...rest }) => rest),
        form,
      ),
    'DELETE /webhook_endpoints/:id': (_form, id) => (account.remove(id), { id, deleted: true }),
  };
}

export function answer(account: Account, method, path, form) {
  for (const [route, handle] of Object.entries(routes(account))) {
    const match = new RegExp(`^${route.replace(' ', ' /v1').replace(':id', '(\\w+)')}$`).exec(`${method} ${path}`);
    if (match) return handle(form, match[1]);
  }
  throw new StripeFault(404, `Unrecognized request URL (${method}: ${path})`);
}
