import type { Color } from 'chessops';
import { DrillError } from '../../drill-error';
import { cardsIn } from './book';
import { chapterOf } from './comments';
import { progressOf, type Cards, type OpeningProgress } from './deck';
import { splitAdded, withLines, type Lines } from './exits/added-lines';
import type { OpeningQuestion } from './question';
import { linesAsPgn, namedLinesIn, OpeningNames, withVariations, type NamedLine } from './named-lines';
import { readRepertoire, type RepertoireFile } from './read-repertoire';
import { lineSearch } from './search';
import { STARTERS, type Starter, type StarterFile } from './starters';
import { starterOf, starterOrigin, type NamedStudy } from './repertoires';

interface ReadyMade {
  name: string;
  origin: string;
  file: RepertoireFile;
}

/** The starter sets, the named lines, and the repertoires that are made from them. */
export class Catalogue {
  readonly search: (text: string) => NamedLine[];
  private readonly table: NamedLine[];
  readonly names: OpeningNames;
  private readonly starterFiles = new Map<Starter, RepertoireFile>();

  constructor(
    tsv: string,
    private readonly pgnOf: (file: StarterFile) => string,
  ) {
    this.table = namedLinesIn(tsv);
    this.search = lineSearch(this.table);
    this.names = new OpeningNames(this.table);
  }

  async starters(): Promise<(Omit<Starter, 'files'> & { cards: number })[]> {
    const counted = [];
    for (const starter of STARTERS) {
      const { id, name, colour, description, plan } = starter;
      counted.push({ id, name, colour, description, plan, cards: cardsIn((await this.fileOf(starter)).book).length });
    }
    return counted;
  }

  async ofStarter(id: string): Promise<ReadyMade> {
    const starter = STARTERS.find((known) => known.id === id);
    if (!starter) throw new DrillError('invalid', 'UNKNOWN_STARTER', 'There is no such starter set.');
    return { name: starter.name, origin: starterOrigin(id), file: await this.fileOf(starter) };
  }

  /**
   * A stored starter set as it is today, with the answers that its player added. What is stored may be from an earlier
   * release. Undefined for any other repertoire.
   */
  async upToDate({ origin, pgn }: { origin: string | null; pgn: string }): Promise<Lines | undefined> {
    const starter = starterOf(origin);
    return starter && withLines(await this.fileOf(starter), splitAdded(pgn).added);
  }

  async ofLine(sans: string[], colour: Color, variations: boolean): Promise<ReadyMade> {
    const moves = sans.join(' ');
    const line = this.table.find((named) => named.moves.join(' ') === moves);
    if (!line) throw new DrillError('invalid', 'UNKNOWN_LINE', 'No named line has exactly these moves.');
    const lines = variations ? withVariations(this.table, line, colour) : [line];
    if (colour === 'black' && lines.every((kept) => kept.moves.length < 2)) {
      throw new DrillError('invalid', 'NO_PREPARED_MOVES', 'Black has no move in this line. Choose a longer one.');
    }
    const origin = `${variations ? 'variations' : 'line'} ${colour} ${moves}`;
    return { name: line.name, origin, file: await readRepertoire(linesAsPgn(lines), { colour }) };
  }

  /** A player who studies nothing is asked the first starter set. */
  async orStarter(studies: NamedStudy[]): Promise<NamedStudy[]> {
    if (studies.length > 0) return studies;
    const [{ id }] = STARTERS;
    const { file, ...named } = await this.ofStarter(id);
    return [{ id, ...named, book: file.book, isPrivate: false }];
  }

  /** With no repertoire, what they have tried of the starter set comes back, but the rest is not waiting for them. */
  async progressOf(studies: NamedStudy[], cards: Cards, now: number): Promise<OpeningProgress> {
    if (studies.length > 0) return progressOf(studies, cards, now);
    const tried = progressOf(await this.orStarter([]), cards, now);
    return { ...tried, cards: tried.cards - tried.fresh, fresh: 0 };
  }

  /** What stands above a question. */
  headingOf(question: OpeningQuestion, studies: NamedStudy[]) {
    const study = studies.find(({ id }) => id === question.repertoire);
    return {
      repertoireName: study?.name ?? '',
      chapter: study?.isPrivate ? chapterOf(study, question) : '',
      openingName: this.names.of(question)?.name ?? '',
    };
  }

  private async fileOf(starter: Starter): Promise<RepertoireFile> {
    const file =
      this.starterFiles.get(starter) ??
      (await readRepertoire(new TextEncoder().encode(starter.files.map(this.pgnOf).join('\n')), {
        colour: starter.colour,
      }));
    this.starterFiles.set(starter, file);
    return file;
  }
}
