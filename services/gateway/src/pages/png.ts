// PNG in its plainest form: 8-bit RGB, with no filter, in one chunk of data.
import { promisify } from 'node:util';
import { crc32, deflate, inflateSync } from 'node:zlib';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const HEADER_END = SIGNATURE.length + 25;

/** Each row is a zero byte, which names the filter, and then three bytes for each pixel. */
export interface Bitmap {
  width: number;
  height: number;
  rows: Buffer;
}

export const offsetOf = ({ width }: Pick<Bitmap, 'width'>, x: number, y: number) => y * (1 + 3 * width) + 1 + 3 * x;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data = Buffer.alloc(0)): Buffer {
  const typed = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), typed, uint32(crc32(typed))]);
}

/** The compression runs off the main thread. */
export async function writePng({ width, height, rows }: Bitmap): Promise<Buffer> {
  const header = Buffer.concat([uint32(width), uint32(height), Buffer.from([8, 2, 0, 0, 0])]);
  const data = await promisify(deflate)(rows, { level: 3, chunkSize: 128 * 1024 });
  return Buffer.concat([SIGNATURE, chunk('IHDR', header), chunk('IDAT', data), chunk('IEND')]);
}

/** Reads only what `writePng` wrote. */
export function readPng(file: Buffer): Bitmap {
  const data = file.subarray(HEADER_END + 8, HEADER_END + 8 + file.readUInt32BE(HEADER_END));
  return { width: file.readUInt32BE(16), height: file.readUInt32BE(20), rows: inflateSync(data) };
}
