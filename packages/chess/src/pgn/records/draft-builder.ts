import type { Warning } from '../game';
import type { Limits } from '../limits';
import { parseWrittenMove, type WrittenMove } from '../notation/moves';
import type { Token } from '../notation/tokens';
import { commentText, excerpt } from '../plain-text';
import { type Draft, type DraftLine, emptyLine } from './draft';
import { mentionsMove } from './prose';

const ELLIPSIS = /^\d*\s?(?:\.\.|\.?…)/;

/** Arranges one record's tokens into a main line and variations. */
export class DraftBuilder {
  readonly draft: Draft;
  /** Whether anything has come that cannot stand among the tags. */
  hasMovetext = false;
  private current: DraftLine;
  private readonly outer: { parent: DraftLine; openedAt: number }[] = [];
  private number?: number;
  /** Glyphs ahead of a line's first move, such as ⌓ for "better is". */
  private earlyNags?: number[];
  private prose?: Warning;
  private previous?: Token;
  private characters = 0;
  private isPastLimit = false;

  constructor(
    line: number,
    private readonly limits: Limits,
  ) {
    this.current = emptyLine();
    this.draft = { line, tags: new Map(), main: this.current, warnings: [] };
  }

  get isInVariation(): boolean {
    return this.outer.length > 0;
  }

  /** Skips the game. The first cause is the one reported. */
  fail(line: number, reason: string): void {
    this.draft.main.fault ??= { line, reason };
  }

  /** Counts text towards the size limit, and says whether it may still be kept. */
  admit(characters: number, line: number): boolean {
    this.characters += characters;
    if (this.characters > this.limits.gameCharacters && !this.isPastLimit) {
      this.refuse(line, `The game is longer than the limit of ${this.limits.gameCharacters} characters`);
    }
    return !this.isPastLimit;
  }

  addTag(name: string, value: string, line: number): void {
    if (this.admit(name.length + value.length, line)) this.draft.tags.set(name, value);
    this.prose = undefined;
  }

  addComment(text: string, line: number): void {
    this.previous = undefined;
    if (!this.admit(text.length + 2, line)) return;
    if (!this.isInVariation && swallowsMoves(text)) {
      this.draft.doubtfulComment = { line, plies: this.current.plies.length };
    }
    const comment = commentText(text);
    const ply = this.current.plies.at(-1);
    if (comment) (ply ? (ply.comments ??= []) : this.current.comments).push(comment);
  }

  /** Prose is harmless above the first move and doubtful below the last. Between moves, it may stand for some. */
  addProse(text: string, line: number): void {
    this.prose ??= { line, reason: `${excerpt(text)} is neither a move nor a comment` };
  }

  addToken(token: Token, line: number): void {
    this.hasMovetext = true;
    if (token.kind === 'result' && !this.isInVariation) this.draft.marker = token.result;
    if (!this.admit(token.text.length + 1, line)) return;
    const { previous } = this;
    this.previous = token;
    if (this.draft.main.plies.length === 0 && !this.isInVariation && ELLIPSIS.test(token.text)) {
      this.draft.startsWithBlack = true;
    }
    switch (token.kind) {
      case 'move':
        return this.addMove(previous?.text === 'N' ? this.rejoinKnight(token) : token, line);
      case 'castling':
      case 'null':
        return this.addMove(token, line);
      case 'number':
        this.number = token.number;
        return;
      case 'glyph':
        // After a move number, Scid's sign for a diagram is more likely the queen in German or French.
        if (token.text === 'D' && previous?.kind === 'number') return this.refuseLetter(token, line);
        return this.addGlyph(token.nag);
      case 'remark':
        return this.addComment(token.text, line);
      case 'open':
        return this.openVariation(line);
      case 'close':
        return this.closeVariation(line);
      case 'foreign':
        return this.refuseLetter(token, line);
      case 'unknown':
        return this.spoilLine(line, `${excerpt(token.text)} is not a move in algebraic notation`);
      case 'result':
      case 'filler':
        return;
    }
  }

  finish(): Draft {
    const [unclosed] = this.outer;
    if (unclosed) this.fail(unclosed.openedAt, 'A variation is never closed, so the main line is unknown');
    if (this.prose && this.draft.main.plies.length > 0) this.draft.warnings.push(this.prose);
    return this.draft;
  }

  private addMove(written: WrittenMove, line: number): void {
    const { number, prose } = this;
    if (prose && (number === undefined || this.draft.main.plies.length > 0)) this.fail(prose.line, prose.reason);
    this.current.plies.push({ written, line, number, nags: this.earlyNags, move: undefined });
    this.number = this.earlyNags = this.prose = undefined;
    this.draft.endsInHiddenMoves = false;
  }

  /** An N that a gap or a line's end parts from a square may be the knight, and not a novelty. */
  private rejoinKnight(written: WrittenMove): WrittenMove {
    const joined = /^[a-h]/.test(written.text) && parseWrittenMove(`N ${written.text}`);
    if (!joined) return written;
    (this.current.plies.at(-1)?.nags ?? this.earlyNags)?.pop();
    return joined;
  }

  private addGlyph(nag: number): void {
    const ply = this.current.plies.at(-1);
    (ply ? (ply.nags ??= []) : (this.earlyNags ??= [])).push(nag);
  }

  private openVariation(line: number): void {
    if (this.outer.length >= this.limits.nesting) {
      return this.refuse(line, `Variations are nested deeper than the limit of ${this.limits.nesting}`);
    }
    this.outer.push({ parent: this.current, openedAt: line });
    this.current = emptyLine();
    this.number = undefined;
  }

  private closeVariation(line: number): void {
    const variation = this.current;
    const opened = this.outer.pop();
    if (!opened) return this.fail(line, 'A bracket closes a variation that was never opened');
    this.current = opened.parent;
    this.number = this.earlyNags = undefined;

    const ply = this.current.plies.at(-1);
    if (variation.plies.length === 0 && !variation.fault) {
      for (const comment of variation.comments) this.addComment(comment, line);
    } else if (ply) {
      (ply.variations ??= []).push(variation);
    } else {
      this.draft.warnings.push({ line: opened.openedAt, reason: 'A variation is dropped: it follows no move' });
    }
  }

  private refuseLetter({ text }: Token, line: number): void {
    this.spoilLine(line, `${excerpt(text)} has a piece letter of another language: use K Q R B N`);
  }

  private spoilLine(line: number, reason: string): void {
    this.current.fault ??= { line, reason };
  }

  /** Past a limit nothing more is kept, so that memory stays bounded until the next record. */
  private refuse(line: number, reason: string): void {
    this.draft.main.fault = { line, reason };
    this.isPastLimit = true;
  }
}

/** A comment that lost its `}` runs on through moves to the end of the next comment. */
function swallowsMoves(comment: string): boolean {
  const inner = comment.lastIndexOf('{');
  return inner > comment.lastIndexOf('}') && mentionsMove(comment.slice(0, inner));
}
