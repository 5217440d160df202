const NAME_CHARACTERS = 100;

export function libraryNameOf({ name }: File): string {
  return (name.replace(/(\.(pgn|epd|fen|txt|zip|gz|zst))+$/i, '').trim() || name).slice(0, NAME_CHARACTERS);
}
