import { PgnFileError, readGames, sampleText } from '@chessdrills/chess/pgn';
import { gzipSync, Zip, ZipDeflate, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { bytesOf, read, readChunks, summarise } from './read';

const gameBy = (white) => `[White "${white}"]\n\n1. e4 e5 1-0\n\n`;
const GAME = bytesOf(gameBy('A'));
const LIBRARY = bytesOf(Array.from({ length: 3000 }, (_, i) => gameBy(Math.sin(i))).join(''));
const whitesIn = async (bytes) => (await read(bytes)).map(({ game }) => game.tags.get('White'));

/** A Zstandard frame with a window of 2 ** `windowLog` bytes. A block is its bytes, or a number of spaces. */
function zstd(blocks, windowLog = 17) {
  const parts = blocks.flatMap((block, index) => {
    const isRun = typeof block === 'number';
    const header = ((isRun ? block : block.length) << 3) | (isRun ? 2 : 0) | Number(index === blocks.length - 1);
    return [Buffer.of(header, header >> 8, header >> 16), isRun ? Buffer.from(' ') : block];
  });
  return Buffer.concat([Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0, (windowLog - 10) << 3), ...parts]);
}

describe('encodings', () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  const padding = `${'Some text before the game. '.repeat(4)}\n`.repeat(20_000);

  test.each([
    ['UTF-8', (text) => Buffer.from(text)],
    ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
    ['Latin-1', (text) => Buffer.from(text, 'latin1')],
    ['UTF-16, little end first', utf16],
    ['UTF-16, big end first', (text) => utf16(text).swap16()],
  ])('%s, also megabytes into the file', async (_, encode) => {
    expect(await whitesIn(encode(gameBy('Jörn Ñ')))).toEqual(['Jörn Ñ']);
    expect(await whitesIn(encode(padding + gameBy('Jörn Ñ')))).toEqual(['Jörn Ñ']);
  });

  test('UTF-8 and Latin-1 games in one file', async () => {
    const games = [Buffer.from(gameBy('Łuć')), Buffer.from(gameBy('Inés'), 'latin1'), Buffer.from(gameBy('Таль'))];
    expect(await whitesIn(Buffer.concat(games))).toEqual(['Łuć', 'Inés', 'Таль']);
  });

  test('each line has its own encoding, at odd and even offsets', async () => {
    for (const white of ['Łuć', 'Łuća', 'Łuć ć']) {
      const lines = [Buffer.from(`[White "${white}"]\n`), Buffer.from('[Black "\x8aavric"]\n1. e4 *', 'latin1')];
      const [{ game }] = await read(Buffer.concat(lines));
      expect([game.tags.get('White'), game.tags.get('Black')]).toEqual([white, 'Šavric']);
    }
  });

  test.each([
    [
      'windows-1250',
      ['Dvořáček, Lukáš', 'Żółtowski, Paweł', 'Přebor města', 'Bílý útočí na pěšce, černý ho musí krýt.'],
    ],
    [
      'windows-1251',
      ['Ветлугин, Фёдор', 'Озерцова, Дарья', 'Первенство клуба', 'Белые нападают на пешку, и чёрным надо её защитить.'],
    ],
  ])('%s is read when it is named, and a sample shows that', async (encoding, expected) => {
    const [{ game }] = await read(readFileSync(new URL(`encodings/${encoding}-names.pgn`, import.meta.url)), {
      encoding,
    });
    const sample = new Set<string>();
    sampleText(sample, game);
    expect([...sample]).toEqual(expected);
  });

  test('a named encoding may have several bytes to a letter, and must be a known one', async () => {
    const whiteIn = async (bytes, encoding) => (await read(bytes, { encoding }))[0].game.tags.get('White');
    expect(await whiteIn(Buffer.from(gameBy('\x95\x5c'), 'latin1'), 'Shift_JIS')).toBe('表');
    expect(await whiteIn(Buffer.from(gameBy('Таль'), 'utf16le'), 'utf-16le')).toBe('Таль');
    await expect(whiteIn(GAME, 'klingon')).rejects.toThrow('"klingon" is not a known encoding');
  });

  test.each([bytesOf, utf16, (text) => utf16(text).swap16()])(
    'no character is divided in a long text',
    async (encode) => {
      const comment = 'é😊 ♘\u0a0a'.repeat(30_000);
      const [{ game }] = await read(encode(`{${comment}} 1. e4 *`));
      expect(game.comments).toEqual([comment]);
    },
  );
});

describe('archives', () => {
  test('a zip yields each PGN entry in turn, and nothing of the rest', async () => {
    const zip = zipSync({
      'a.pgn': bytesOf('1. e4 e5'),
      '__MACOSX/._a.pgn': new Uint8Array(100),
      'photo.jpg': GAME,
      'empty.pgn': new Uint8Array(0),
      'more/B.PGN': [Buffer.from('\ufeff\n1. d4 d4', 'utf16le'), { level: 0 }],
    });
    expect(await read(zip)).toMatchObject([
      { kind: 'game', record: 1, entry: 'a.pgn', line: 1 },
      { kind: 'skipped', record: 2, entry: 'more/B.PGN', line: 2 },
    ]);
  });

  test('a zip written as a stream, with its sizes after the data', async () => {
    const chunks = [];
    const zip = new Zip((_, chunk) => chunks.push(chunk));
    for (const name of ['a.pgn', 'b.pgn']) {
      const entry = new ZipDeflate(name);
      zip.add(entry);
      entry.push(LIBRARY, true);
    }
    zip.end();
    expect((await readChunks(chunks)).filter(({ kind }) => kind === 'game')).toHaveLength(6000);
  });

  test('Zstandard frames, with skippable ones before and between them', async () => {
    const skippable = Buffer.from('\x5f\x2a\x4d\x18\x02\0\0\0ab', 'latin1');
    const file = Buffer.concat([
      skippable,
      zstd([LIBRARY.subarray(0, 70_001), LIBRARY.subarray(70_001)]),
      skippable,
      zstd([GAME]),
    ]);
    expect(await whitesIn(file)).toHaveLength(3001);
  });

  test('gzip files joined end to end', async () => {
    expect(await whitesIn(Buffer.concat([gzipSync(GAME), gzipSync(bytesOf(gameBy('B')))]))).toEqual(['A', 'B']);
  });
});

describe('faults of the whole file', () => {
  const zip = zipSync({ 'a.pgn': LIBRARY });
  const gzip = gzipSync(LIBRARY);
  const withByte = (bytes, offset, value) => bytes.with(offset, value);

  test.each([
    ['The file is empty', ''],
    ['The file holds no PGN: it has no tags and no moves', 'Dear Sir,\n\n1. Buy milk\n'],
    ['The file is a PDF document, not PGN: save the games as plain text', '%PDF-1.7\n1. e4 e5'],
    ['The file is a PDF document, not PGN: save the games as plain text', gzipSync(bytesOf('%PDF-1.7'))],
    ['The file is a 7-Zip archive, not PGN: unpack it first', Buffer.from('7z\xbc\xaf', 'latin1')],
    ['The file is binary data, not PGN: export the games as PGN in UTF-8', Uint8Array.from(LIBRARY, (_, i) => i)],
    ['The file is binary data, not PGN: export the games as PGN in UTF-8', Buffer.from(gameBy('A'), 'utf16le')],
    ['The zip archive holds no .pgn file', zipSync({ 'word/document.xml': GAME })],
    ['The zip archive holds no .pgn file', zipSync({})],
    ['The zip archive is truncated', zip.subarray(0, zip.length / 2)],
    ['The zip archive is truncated', zip.subarray(0, -30)],
    ['The zip archive is damaged or needs a password', withByte(zip, 35, 0xff)],
    ['a.pgn needs a password, or is packed by a method other than Deflate', withByte(zip, 8, 99)],
    ['The gzip archive is truncated or damaged', gzip.subarray(0, gzip.length / 2)],
    ['The gzip archive is truncated or damaged', gzip.subarray(0, 3)],
    ['The gzip archive is truncated or damaged', gzip.subarray(0, -2)],
    ['The Zstandard archive is truncated or damaged', zstd([GAME, GAME]).subarray(0, -1)],
    ['The Zstandard archive is truncated or damaged', zstd([GAME, GAME]).subarray(0, -GAME.length - 3)],
    ['The Zstandard archive has a window past the limit of 32 MB: unpack it first', zstd([GAME], 30)],
    ['The Zstandard archive has too many small blocks: unpack it first', zstd(Array(10_000).fill(1), 23)],
    ['The archive unpacks past the limit of 500 times its size', zstd(Array(5_000).fill(131_072))],
  ])('%s (%#)', async (message, input) => {
    await expect(read(input)).rejects.toStrictEqual(new PgnFileError(message));
  });
});

describe('limits', () => {
  function* endless() {
    for (;;) yield bytesOf('\n'.repeat(10_000));
  }

  test('an endless file is cut off', async () => {
    const reading = readChunks(endless(), { limits: { fileBytes: 100_000 } });
    await expect(reading).rejects.toThrow('The file is larger than the limit of 0.1 MB');
  });

  test('a file known to be too large is not read', async () => {
    await expect(read(GAME, { size: 2e9 })).rejects.toThrow('The file is larger than the limit of 1 GB');
  });

  test('a zip that declares too much is refused before its first game', async () => {
    const games = readGames([zipSync({ 'a.pgn': LIBRARY })], { limits: { unpackedBytes: 100_000 } });
    await expect(games.next()).rejects.toThrow('The archive unpacks past the limit of 0.1 MB');
  });

  test.each([gzipSync(LIBRARY), zstd([120_000])])(
    'gzip and Zstandard are measured as they unpack (%#)',
    async (file) => {
      const reading = read(file, { limits: { unpackedBytes: 100_000 } });
      await expect(reading).rejects.toThrow('The archive unpacks past the limit of 0.1 MB');
    },
  );

  test('a bomb is refused by its ratio', async () => {
    const bomb = Buffer.concat(Array(5000).fill(gzipSync(new Uint8Array(1e6).fill(0x20))));
    await expect(read(bomb)).rejects.toThrow('The archive unpacks past the limit of 500 times its size');
  });

  const tooLong = 'The game is longer than the limit of 1000 characters';
  test.each([
    ['many moves', 'Nf3 Nf6 Ng1 Ng8\n'.repeat(100), tooLong],
    ['one long line', 'Nf3 Nf6 Ng1 Ng8 '.repeat(5000), tooLong],
    ['a long comment', `1. e4 {${'word\n'.repeat(500)}}`, tooLong],
    [
      'deep nesting',
      `1. e4 ${'(1. d4 '.repeat(6)}${')'.repeat(6)}`,
      'Variations are nested deeper than the limit of 5',
    ],
  ])('%s costs only that game', async (_, movetext, reason) => {
    const records = await read(`[Event "A"]\n${movetext} *\n${gameBy('B')}`, {
      limits: { gameCharacters: 1000, nesting: 5 },
    });
    expect(records[0]).toMatchObject({ kind: 'skipped', reason });
    expect(summarise(records.slice(1))).toEqual(['e4 e5 1-0']);
  });

  test('bytes are taken only as games are asked for', async () => {
    let taken = 0;
    function* library() {
      for (; taken < 1000; taken++) yield LIBRARY;
    }
    await readGames(library()).next();
    expect(taken).toBe(0);
  });
});
