const fen = '4k3/8/2n5/1B2p3/8/5N2/8/6K1 w - - 0 1';

export const ROUTES = {
  'POST /board/positions': ['player', { fen }],
  'GET /libraries/{id}/positions': ['owner'],
  'DELETE /libraries/{id}/positions/{number}': ['owner', {}],
  'GET /board/libraries': ['anyone'],
  'POST /board/random-game': ['anyone', {}],
};

// A private library's games are in board.test.ts.
export const RPCS = {
  SavedPositionService: {
    SavePosition: [['player', () => ({ fen })]],
    ListPositions: [['owner', ({ library }) => ({ libraryId: library })]],
    RemovePosition: [['owner', ({ library }) => ({ libraryId: library, number: 1 })]],
    ListGameSources: [['anyone']],
    DrawGame: [['anyone']],
  },
};
