import { PASSWORD, Player } from './player';

/** Works once on a site, as the link does. */
export async function firstOperator(site) {
  const operator = new Player(site);
  const { link } = await site.clients.account.createOperatorLink({});
  const body = { username: operator.username, password: PASSWORD, token: link.token };
  operator.id = (await operator.ok('POST', '/accounts/operator', body)).account.id;
  return operator;
}

/** Call options that make an RPC on a player's behalf. */
export async function actingAs(player) {
  const { token } = await player.site.clients.account.exchangeSession({ session: player.cookie.split('=')[1] });
  return { token };
}

/** The audit log's entries that concern a member, newest first. */
export async function auditOf(operator, player?) {
  const request = { playerId: player?.id };
  const { entries } = await operator.site.clients.audit.listAuditEntries(request, await actingAs(operator));
  return entries.map(({ operatorId, confirmed, action }) => ({ operatorId, confirmed, ...action }));
}
