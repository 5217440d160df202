import { actingAs } from './operator';
import { finishedReport, gameOn, QUEEN_BLUNDER, sendGames } from './own-games';
import { Player } from './player';
import { sql } from './product';

/** Black overlooks a mate in one. */
export const MATED = '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0';
/** Black puts a bishop where a pawn takes it. It is long enough to have a sound move that looks the same. */
export const BISHOP_BLUNDER =
  '1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. d3 Nf6 5. Nc3 h6 6. O-O d6 7. a3 a6 8. h3 Bg4 9. hxg4 1-0';

/** A player whose three games have been reviewed, with a card from each. */
export async function playerWithCards(site) {
  const player = await new Player(site).signUp();
  await sendGames(player, gameOn(1, QUEEN_BLUNDER) + gameOn(2, MATED) + gameOn(3, BISHOP_BLUNDER));
  await finishedReport(player);
  return player;
}

/** Gives a player copies of another's games and cards, which saves the engine's time. */
export async function copyGames(from, to) {
  const ownId = (column) => `overlay(${column}::text placing '${to.id.slice(0, 8)}' from 1)`;
  const keys = { game_sources: ['id'], own_games: ['id', 'source_id'], mistake_cards: ['id', 'game_id'] };
  for (const [table, ids] of Object.entries(keys)) {
    const changes = `jsonb_build_object('player_id', '${to.id}', ${ids.map((id) => `'${id}', ${ownId(id)}`).join()})`;
    const copy = `insert into analysis.${table} select (jsonb_populate_record(old, ${changes})).*`;
    const { db } = from.site.server.host.storage.database;
    await db.execute(sql.raw(`${copy} from analysis.${table} old where player_id = '${from.id}'`));
  }
  return to;
}

/** For a `LocalPlayer` who has the same games as a player of the site. */
export const cardsOf = (owner) => (local) => {
  const { site } = owner;
  const call = async (rpc, id?) => JSON.parse((await site.clients.cards[rpc]({ id }, await actingAs(owner))).json);
  return {
    ownGame: (id) => call('getCardGame', id),
    ownCards: {
      get now() {
        return site.now;
      },
      list: () => call('listCards'),
      get: (id) => call('getCard', id),
      schedules: async () => local.history.schedules,
      topMotifs: async () => [],
    },
  };
};
