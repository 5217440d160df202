import type { DrillServiceImplementation } from '@chessdrills/contracts/api';
import type { Clients } from '@chessdrills/runtime';
import { askDeadline, SLOW_ASK } from '../../ask-deadline';
import type { Keyed } from '../key-guard';

export function drillApi(clients: Clients): DrillServiceImplementation<Keyed> {
  return {
    askQuestion: ({ exercise }, call) =>
      clients.drill.askQuestion({ exercise, lists: 'LISTS_NONE' }, { ...call.asOwner(), ...askDeadline(exercise) }),
    answerQuestion: (request, call) => clients.drill.answerQuestion(request, call.asOwner()),
    getQuestionGame: (request, call) => clients.drill.getQuestionGame(request, call.asOwner()),
    getRatings: (request, call) => clients.drill.getRatings(request, call.asOwner()),
    getRatingHistory: (request, call) => clients.drill.getRatingHistory(request, call.asOwner()),
    getTodayPlan: (request, call) => clients.today.getTodayPlan(request, call.asOwner()),
    askTodayQuestion: (request, call) => clients.today.askTodayQuestion(request, { ...call.asOwner(), ...SLOW_ASK }),
    getProgress: async (request, call) => ({ report: await clients.progress.getProgress(request, call.asOwner()) }),
    getDayProgress: async (request, call) => ({ day: await clients.progress.getToday(request, call.asOwner()) }),
    listPastAnswers: (request, call) => clients.progress.listPastAnswers(request, call.asOwner()),
    getCardsDue: async (request, call) => ({ counts: await clients.progress.getCardsDue(request, call.asOwner()) }),
    updateCard: ({ cardId, isDropped }, call) => clients.cards.dropCard({ id: cardId, isDropped }, call.asOwner()),
    listLibraries: (request, call) => clients.libraries.listPracticeLibraries(request, call.asOwner()),
  };
}
