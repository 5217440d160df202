import { plainText } from '@chessdrills/chess/pgn';
import { COLORS, type Color } from 'chessops';
import { REPERTOIRE_LIMITS } from './limits';

type Tags = Map<string, string>;

/** Empty unless the tag says anything. */
function tagIn(tags: Tags, name: string): string {
  const value = plainText(tags.get(name) ?? '');
  return /[^?\s]/.test(value) ? [...value].slice(0, REPERTOIRE_LIMITS.nameCharacters).join('') : '';
}

/** The side from which a lichess study shows the chapter. */
export function orientationOf(tags: Tags): Color | undefined {
  const side = tagIn(tags, 'Orientation').toLowerCase();
  return COLORS.find((colour) => colour === side);
}

/** What the tags of all a file's chapters say together. */
export class Outline {
  /** What the file calls itself. */
  title = '';
  chapters = 0;
  readonly orientations = new Set<Color>();
  /** For each tag, how many chapters have each value. */
  private readonly counts = { Event: new Map<string, number>(), White: new Map<string, number>() };

  add(tags: Tags): void {
    this.chapters++;
    this.title ||= tagIn(tags, 'StudyName') || tagIn(tags, 'Event');
    const orientation = orientationOf(tags);
    if (orientation) this.orientations.add(orientation);
    for (const [name, counts] of Object.entries(this.counts)) {
      const value = tagIn(tags, name);
      counts.set(value, (counts.get(value) ?? 0) + 1);
    }
  }

  /** A course has its own name in every Event tag, and names its chapters in the players' tags. */
  titleOf(tags: Tags): string {
    const [event, white] = [tagIn(tags, 'Event'), tagIn(tags, 'White')];
    const titles = [
      tagIn(tags, 'ChapterName'),
      this.counts.Event.get(event) === 1 && event,
      this.chapters > 1 && this.counts.White.get(white) === this.chapters ? tagIn(tags, 'Black') : white,
      event,
      white,
    ];
    return titles.find(Boolean) || '';
  }
}
