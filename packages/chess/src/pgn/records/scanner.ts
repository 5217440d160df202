import type { Limits } from '../limits';
import { readTag, readTagEnding, type Tag } from '../notation/tags';
import { readToken, skipSpace } from '../notation/tokens';
import { plainText } from '../plain-text';
import type { Draft } from './draft';
import { DraftBuilder } from './draft-builder';
import { OpenComment } from './open-comment';
import { describePosition, readPositionLine, type PositionLine } from './position-line';
import { isProse, mentionsMove, skipProse, startsGame } from './prose';
import { unquote } from './unquote';

const FIRST_MOVE = /^1(?:\\?\.(?!\s?[.…])|[ )]\s?[a-hN])/;
/** White's first move ends on the third or fourth rank, which tells a new line from Black's reply numbered `1.` */
const WHITES_FIRST_MOVE = /^1\W{1,3}\S{0,4}[a-h][34](?![-\w])/;
/** A bullet or a name before a row of moves. */
const ROW_LABEL = /^(?:[-*•–]|\p{L}[^\d{}()[\];:]{0,60}:)\s+(?=1\.\s?[a-hN][a-h]?\d)/u;
/** As in ChessBase's `[2.f4 exf4; 2.Nc3 Nf6]`. A comment would not close a bracket that it never opened. */
const NEXT_VARIATION = /;\s?\d+\.[^{([\])]{1,999}[)\]]/y;
const FORUM_END = '[/pgn]';
const NUMBERED_MOVE = /^\s*\d+\.\s?\S{0,4}[a-h][1-8]/;

/** Finds the records in the lines of one text. A fault stays in its record: the next tags start afresh. */
export class Scanner {
  private readonly drafts: Draft[] = [];
  private record?: DraftBuilder;
  private comment?: OpenComment;
  /** The last comment outside any record, which belongs to the next if that has no tags. */
  private preface?: string;
  /** The last FEN on a line of its own. It sets up the moves below it, and without any is a record itself. */
  private position?: ReturnType<typeof describePosition> & { line: number };
  private lastTag?: Tag;
  /** The last line of prose that mentioned a move. */
  private movesInProseAt?: number;
  private isAfterBlank = false;

  /** `lineNumber` is that of the line before the first that it is given. */
  constructor(
    private readonly limits: Limits,
    private lineNumber = 0,
  ) {}

  /** Whether a tag on the next line would start a record, so that a new scanner could take over after `end`. */
  get isBetweenRecords(): boolean {
    return !this.comment && (this.record?.hasMovetext ?? true);
  }

  get hasDrafts(): boolean {
    return this.drafts.length > 0;
  }

  takeDrafts(): Draft[] {
    return this.drafts.splice(0);
  }

  scan(text: string): void {
    const { comment } = this;
    if (!comment?.doubts(text, this.isAfterBlank)) return this.readLine(text);
    const finding = comment.hold(text);
    if (finding === 'forgotten') this.abandonComment(comment);
    if (finding !== 'quoted') return;
    this.record?.draft.warnings.push({ line: this.lineNumber + 1, reason: 'Tags here are read as part of a comment' });
    for (const line of comment.doubtful.splice(0)) this.readLine(line);
  }

  end(): void {
    while (this.comment) this.abandonComment(this.comment);
    this.endRecord();
    this.keepPosition();
  }

  private readLine(text: string): void {
    this.lineNumber++;
    if (text.length > this.limits.gameCharacters) return this.refuseLine(text);
    const line = this.comment ? text : unquote(text);

    const start = skipSpace(line, 0);
    let index = this.comment ? this.readComment(this.comment, line, 0) : this.readLineStart(line, start);
    while ((index = skipSpace(line, index)) < line.length) index = this.readItem(line, index);

    if (this.record?.draft.marker && !this.comment) this.endRecord();
    this.isAfterBlank = start === line.length;
  }

  /** Deals with what only a line's start can mean, and returns where to read on. */
  private readLineStart(line: string, start: number): number {
    const { record, lastTag } = this;
    if (line[start] === '%') return line.length;
    // Among the moves of a whole game a FEN is a diagram, and to end the game there would cut it short.
    const isMidGame = record?.hasMovetext && (record.isInVariation || record.draft.tags.has('Result'));
    const position = line[start] !== '[' && !isMidGame && readPositionLine(line);
    if (position) return this.readPosition(position, line);
    const label = !record?.draft.tags.size && !record?.isInVariation && ROW_LABEL.exec(line.slice(start))?.[0];
    if (label) {
      this.endRecord();
      return start + label.length;
    }
    if (!record || start === line.length || '[{;'.includes(line.charAt(start))) return start;

    if (!record.hasMovetext && lastTag?.isOpen) {
      const ending = readTagEnding(line);
      lastTag.isOpen = false;
      if (ending !== undefined) {
        record.addTag(lastTag.name, plainText(`${lastTag.value} ${ending}`), this.lineNumber);
        return line.length;
      }
    }
    if (record.isInVariation) return start;
    if (startsAgain(record.draft, line.slice(start))) {
      this.endRecord();
    } else if ((!record.hasMovetext || this.isAfterBlank) && isProse(line, start)) {
      record.addProse(line, this.lineNumber);
      return line.length;
    }
    return start;
  }

  private readPosition({ fen, end }: PositionLine, line: string): number {
    const next = skipSpace(line, end);
    const hasMoves = next < line.length && startsGame(line, next);
    const position = { ...describePosition(fen, hasMoves ? '' : line.slice(end)), line: this.lineNumber };
    const { record } = this;
    const tagged = record?.draft.tags.get('FEN');
    if (record && !record.hasMovetext && (!tagged || tagged.split(' ')[0] === fen.split(' ')[0])) {
      if (!tagged) record.addTag('FEN', plainText(position.fen), this.lineNumber);
    } else {
      this.endRecord();
      this.keepPosition();
      this.position = position;
    }
    return hasMoves ? next : line.length;
  }

  private readItem(line: string, index: number): number {
    const character = line[index];
    if (character === '{') {
      this.comment = new OpenComment(this.lineNumber, this.limits.gameCharacters);
      return this.readComment(this.comment, line, index + 1);
    }
    if (character === ';') return this.readSemicolon(line, index);
    if (character === '[' && line.startsWith(FORUM_END, index)) {
      this.endRecord();
      return index + FORUM_END.length;
    }

    const { record } = this;
    const tag = character === '[' && readTag(line, index, record !== undefined && !record.hasMovetext);
    if (tag) return this.addTag(tag);
    if (!record || record.draft.marker) return this.readOutsideGame(line, index);

    const token = readToken(line, index, record.isInVariation);
    record.addToken(token, this.lineNumber);
    return index + token.text.length;
  }

  private readOutsideGame(line: string, index: number): number {
    if (!startsGame(line, index)) {
      const end = skipProse(line, index);
      if (mentionsMove(line.slice(index, end))) {
        this.movesInProseAt = this.lineNumber;
        this.record?.addProse(line.slice(index, end), this.lineNumber);
      }
      return end;
    }
    const isFirstMove = FIRST_MOVE.test(line.slice(index, index + 4));
    if (this.record && !isFirstMove) {
      this.record.fail(this.lineNumber, 'The moves go on after the result');
      this.record.draft.marker = undefined;
      return index;
    }
    const { preface } = this;
    const record = this.startAtPosition() ?? this.startRecord(this.lineNumber);
    if (preface) record.addComment(preface, this.lineNumber);
    if (!isFirstMove && this.movesInProseAt === this.lineNumber - 1) {
      record.fail(this.lineNumber, 'The moves seem to begin in the text above');
    }
    return index;
  }

  private addTag(tag: Tag): number {
    const record = this.record && !this.endsRecord(tag, this.record) ? this.record : this.startRecord(this.lineNumber);
    record.addTag(tag.name, tag.value, this.lineNumber);
    this.lastTag = tag;
    return tag.end;
  }

  /** Programs repeat tags within a record, so a repeat starts the next only where a record could start. */
  private endsRecord({ name, value }: Tag, { hasMovetext, draft }: DraftBuilder): boolean {
    if (hasMovetext) return true;
    if (!draft.tags.has(name)) return false;
    if (name === 'FEN') return draft.tags.get(name) !== value;
    return this.isAfterBlank || (name === 'Event' && this.lastTag?.name !== name);
  }

  private readComment(comment: OpenComment, line: string, start: number): number {
    const end = comment.read(line, start);
    if (end === undefined) return line.length;
    this.comment = undefined;
    if (this.record) this.record.addComment(comment.text, comment.line);
    else this.preface = comment.text;
    return end;
  }

  private readSemicolon(line: string, index: number): number {
    NEXT_VARIATION.lastIndex = index;
    if (!this.record?.isInVariation || !NEXT_VARIATION.test(line)) return this.readLineComment(line, index + 1);
    this.record.addToken({ kind: 'close', text: ';' }, this.lineNumber);
    this.record.addToken({ kind: 'open', text: '' }, this.lineNumber);
    return index + 1;
  }

  private readLineComment(line: string, start: number): number {
    const text = line.slice(start);
    if (this.record) {
      this.record.addComment(text.replaceAll('{', '('), this.lineNumber);
      this.record.draft.endsInHiddenMoves ||= NUMBERED_MOVE.test(text);
    }
    return line.length;
  }

  private abandonComment({ line, doubtful }: OpenComment): void {
    const record = this.record && !this.record.draft.marker ? this.record : this.startRecord(line);
    record.fail(line, 'A comment is never closed');
    this.comment = undefined;
    this.endRecord();
    for (const text of doubtful) this.scan(text);
  }

  private refuseLine(line: string): void {
    (this.record ?? this.startRecord(this.lineNumber)).admit(line.length, this.lineNumber);
    this.comment = undefined;
    this.endRecord();
  }

  private startRecord(line: number): DraftBuilder {
    this.endRecord();
    this.keepPosition();
    this.preface = this.lastTag = undefined;
    return (this.record = new DraftBuilder(line, this.limits));
  }

  private startAtPosition(): DraftBuilder | undefined {
    if (!this.position) return undefined;
    const { fen, name, comment, line } = this.position;
    this.position = undefined;
    const record = this.startRecord(line);
    if (name) record.addTag('Event', plainText(name), line);
    record.addTag('FEN', plainText(fen), line);
    record.addComment(comment, line);
    return record;
  }

  private keepPosition(): void {
    if (this.startAtPosition()) this.endRecord();
  }

  private endRecord(): void {
    const draft = this.record?.finish();
    if (draft && !isHeading(draft)) this.drafts.push(draft);
    this.record = undefined;
  }
}

/** Whether a row goes back to move 1, as pasted lines of an opening do. */
function startsAgain({ tags, main: { plies } }: Draft, row: string): boolean {
  if (plies.length === 0 || !FIRST_MOVE.test(row)) return false;
  return plies.length > 1 || (!tags.has('FEN') && WHITES_FIRST_MOVE.test(row));
}

/** A lone `e4`, with no tags, number or result, is a heading and not a game. */
function isHeading({ tags, marker, main: { plies, fault } }: Draft): boolean {
  return tags.size === 0 && !marker && !fault && plies.length === 1 && plies[0]?.number === undefined;
}
