export type Site = 'lichess' | 'chesscom';

export const SITE_NAMES: Record<Site, string> = { lichess: 'lichess', chesscom: 'chess.com' };

export const SITE_OPTIONS = (['lichess', 'chesscom'] as const).map((value) => ({ value, label: SITE_NAMES[value] }));
