import { DASH } from './dashes';

export const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟';
const O = '[Oo0Оо]';
const LINK = `(?:[xX:×х]|${DASH})`;
const PIECE = `(?:[KQRBNP${FIGURINES}][\ufe0e\ufe0f]?[ \u00a0]?|[kqrnp])`;
const PROMOTED = `[QRBNqrbn${FIGURINES}]`;
const PROMOTION = `(?: ?[=/] ?${PROMOTED}| ?\\(${PROMOTED}\\)| ?${PROMOTED})`;
const FILE = '[a-hA-H]';
const PAWN_PROMOTION = `(?!Bx?[a-h])[Pp♙♟]?(?:${FILE}[27]?${LINK}?)?${FILE}[18]${PROMOTION}|[a-h]${LINK}?[a-h]${PROMOTION}`;
const PIECE_MOVE = `(?:${PIECE}|b(?=${FILE}))?${FILE}?[1-8]?(?:${LINK}| [x×:] ?)?${FILE}[1-8]|b[1-8]${LINK}?[a-h][1-8]`;
const FILES_ONLY = `[a-h][x:×]?[a-h]`;
const CASTLING = `${O}(?: ?${DASH} ?${O}){1,2}|OOO?|ooo?`;
const NULL_MOVE = `${DASH}{2,3}(?![-+])|Z0|0000|@@@@|[Nn]ull|[Pp]ass`;
const EN_PASSANT = 'e\\.? ?p\\.?';
// In `Qh5+-` and `Nf3+=` the plus belongs to the evaluation.
const SUFFIX = `(?:${EN_PASSANT}|[:xX]|ch)?(?![\\p{L}\\d]|=\\p{Lu})(?:[#†‡]|\\+(?![=/]|${DASH})){0,2}`;
const BODY = `${PAWN_PROMOTION}|${PIECE_MOVE}|${CASTLING}|${NULL_MOVE}|${FILES_ONLY}`;

/** A move in any spelling of algebraic or coordinate notation. */
export const MOVE = new RegExp(`(?![AC-H]${LINK}?[a-h]|[AC-H][1-8]${LINK}?[a-h])(?:${BODY})${SUFFIX}`, 'uy');

/** Looks like a move, but for a piece letter that English lacks. */
export const FOREIGN_MOVE = new RegExp(
  `(?:(?![KQRBNP])\\p{Lu}\\p{Ll}?|K[pр])[a-h]?[1-8]?${LINK}?[a-h][1-8](?![\\p{L}\\d])|` +
    `(?:[a-h][27]?${LINK}?)?[a-h][18]=?(?![KQRBNP])\\p{Lu}(?![\\p{L}\\d])`,
  'uy',
);

export const IS_CASTLING = new RegExp(`^(?:${CASTLING})${SUFFIX}$`, 'u');
export const IS_NULL = new RegExp(`^(?:${NULL_MOVE})${SUFFIX}$`, 'u');
/** Whatever follows the squares and the promotion. */
export const ENDING = new RegExp(`(?<=[\\dQRBNqrbn)]|^${FILES_ONLY})(?:${EN_PASSANT}|ch)?[:xX+#†‡]*$`, 'u');
