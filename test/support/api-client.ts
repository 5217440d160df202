import * as api from '@chessdrills/contracts/api';
import { createChannel, createClientFactory, Metadata, Status } from 'nice-grpc';

export const ALL_SCOPES = ['analysis', 'rankings', 'drills', 'games', 'imports', 'history', 'replay', 'events'];

export const channelTo = (port) => createChannel(`127.0.0.1:${port}`, undefined, { 'grpc.enable_http_proxy': 0 });

/** Every public service, called with a key. A failure carries its status by name, its reason and its trailer. */
export function apiClient(channel, secret?) {
  const factory = createClientFactory().use(async function* (call, options) {
    let trailer;
    const metadata = Metadata(secret ? { authorization: `Bearer ${secret}` } : {});
    try {
      return yield* call.next(call.request, { ...options, metadata, onTrailer: (received) => (trailer = received) });
    } catch (error) {
      throw Object.assign(error, { status: Status[error.code], reason: trailer?.get(api.REASON_TRAILER), trailer });
    }
  });
  return {
    analysis: factory.create(api.AnalysisServiceDefinition, channel),
    rankings: factory.create(api.RankingServiceDefinition, channel),
    drills: factory.create(api.DrillServiceDefinition, channel),
    openings: factory.create(api.OpeningServiceDefinition, channel),
    sets: factory.create(api.SetServiceDefinition, channel),
    myGames: factory.create(api.MyGamesServiceDefinition, channel),
    imports: factory.create(api.GameImportServiceDefinition, channel),
    history: factory.create(api.HistoryServiceDefinition, channel),
    replay: factory.create(api.ReplayServiceDefinition, channel),
    events: factory.create(api.EventServiceDefinition, channel),
  };
}

export async function collected(stream) {
  const messages = [];
  for await (const message of stream) messages.push(message);
  return messages;
}

export async function* streamOf(...messages) {
  yield* messages;
}

export const refused = (call, status, reason) => expect(call).rejects.toMatchObject({ status, reason });
