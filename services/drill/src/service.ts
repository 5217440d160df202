import {
  DrillServiceDefinition,
  ModerationServiceDefinition,
  ProgressServiceDefinition,
  RepertoireServiceDefinition,
  TodayServiceDefinition,
  UploadServiceDefinition,
  WeekServiceDefinition,
} from '@chessdrills/contracts/drill';
import { IN_PLAY_MILLIS } from '@chessdrills/drills';
import { erasuresView, membersView, reactToErasures, repeatWhenDue, type Service } from '@chessdrills/runtime';
import { schedulesView } from './cards/schedules';
import { describe } from './domain/describe';
import { InPlay } from './in-play';
import { cardsView } from './openings/cards';
import { catalogueRpc } from './openings/catalogue-rpc';
import { manageRpc } from './openings/manage-rpc';
import { preparationRpc } from './openings/preparation-rpc';
import { repertoires } from './openings/schema';
import { uploadRepertoireRpc } from './openings/upload-rpc';
import { Outages } from './outages';
import { personalRecords } from './personal';
import { Players } from './players';
import { progressRpc } from './progress/rpc';
import { progressView } from './progress/view';
import { weekRpc } from './progress/week-rpc';
import { Calibrator } from './ratings/calibrator';
import { ratingsRpc } from './ratings/rpc';
import { ratingsView } from './ratings/view';
import { erasePlayer } from './reactions/erase';
import { timeOutOverdue } from './reactions/time-out';
import { refusing } from './refusals';
import { abridgements } from './rpc/abridgements';
import { answerRpc } from './rpc/answer';
import { askRpc } from './rpc/ask';
import { Asking } from './rpc/asking';
import { moderationRpc } from './rpc/moderation';
import { publish } from './rpc/published';
import { recordRpc } from './rpc/record';
import * as schema from './schema';
import { startSets } from './sets/start';
import { todayRpc } from './today/rpc';
import { uploadRpc } from './uploads/rpc';
import { uploadsView } from './uploads/view';
import { deadlinesView } from './views/deadlines';
import { rulesView } from './views/rules';

const { events, logState, progress, parked, checkpoints, members, erasures } = schema;

export const drill: Service = {
  name: 'drill',
  log: { events, state: logState, publish, abridgements, describe },
  records: [
    schema.heartbeat,
    schema.outages,
    repertoires,
    schema.sets,
    schema.setQuestions,
    schema.setAttempts,
    schema.setTallies,
  ],
  receipts: schema.receipts,
  personalRecords,
  views: {
    progress,
    parked,
    checkpoints,
    all: [
      deadlinesView,
      rulesView,
      uploadsView,
      membersView(members),
      erasuresView(erasures),
      cardsView,
      schedulesView,
      progressView,
      ratingsView,
    ],
  },

  start(base) {
    const outages = new Outages(base.db);
    const players = new Players(base, outages);
    const context = { ...base, players, inPlay: new InPlay(base.clients), calibrator: new Calibrator(base.db) };
    const asking = new Asking(context);
    context.server.add(DrillServiceDefinition, {
      ...refusing(askRpc(context, asking)),
      ...refusing(answerRpc(context)),
      ...recordRpc(context, players),
      ...ratingsRpc(context),
      async ping() {
        // A log that takes no appends is an outage too, even while the tables answer.
        await context.store().ping();
        await outages.ping(context.clock());
        return {};
      },
    });
    context.server.add(ModerationServiceDefinition, moderationRpc(context, players));
    context.server.add(UploadServiceDefinition, uploadRpc(context, players));
    context.server.add(
      RepertoireServiceDefinition,
      refusing({
        ...catalogueRpc(context),
        ...uploadRepertoireRpc(context),
        ...manageRpc(context),
        ...preparationRpc(context),
      }),
    );
    context.server.add(ProgressServiceDefinition, progressRpc(context));
    context.server.add(WeekServiceDefinition, weekRpc(context));
    startSets(context);
    context.server.add(TodayServiceDefinition, refusing(todayRpc(context, asking)));
    reactToErasures(context, erasures, (playerId) => erasePlayer(context, players, playerId));
    // Ahead of need, so that no question waits for it, and an idle replica is up to date if analysis goes down.
    context.background.repeat('check positions in play', 0.8 * IN_PLAY_MILLIS, (signal) =>
      context.inPlay.keepUp(signal),
    );
    repeatWhenDue(context, 'calibrate', { tables: [], pauseMillis: 1_000 }, (signal) =>
      context.calibrator.refreshIfDue(context.clock(), signal),
    );
    repeatWhenDue(context, 'time out questions', { tables: [schema.deadlines], pauseMillis: 1_000 }, () =>
      timeOutOverdue(context, players, outages),
    );
  },
};
