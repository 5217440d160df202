import type { DrillServiceImplementation } from '@chessdrills/contracts/api';
import type { Clients } from '@chessdrills/runtime';
import { askDeadline } from '../../ask-deadline';
import type { Keyed } from '../key-guard';

export function drillApi(clients: Clients): DrillServiceImplementation<Keyed> {
  return {
    askQuestion: ({ exercise }, call) =>
      clients.drill.askQuestion({ exercise, lists: 'LISTS_NONE' }, { ...call.asOwner(), ...askDeadline(exercise) }),
    answerQuestion: (request, call) => clients.drill.answerQuestion(request, call.asOwner()),
    getQuestionGame: (request, call) => clients.drill.getQuestionGame(request, call.asOwner()),
    listLibraries: (request, call) => clients.libraries.listPracticeLibraries(request, call.asOwner()),
  };
}
