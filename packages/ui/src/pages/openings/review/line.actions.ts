import { createActionGroup, emptyProps, props } from '@ngrx/store';

export const LineActions = createActionGroup({
  source: 'Opening Line',
  events: {
    /** The next of the moves that lead to the question is made on the board. */
    stepped: emptyProps(),
    /** After a miss, the player made the move that they were shown. */
    corrected: props<{ san: string }>(),
  },
});
