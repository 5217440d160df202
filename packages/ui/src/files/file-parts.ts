/** A file as an upload's parts. Each is read here, so that a file which has gone is not taken for an outage. */
export async function* partsOf(file: Blob, partBytes: number) {
  for (let number = 0; number * partBytes < file.size; number++) {
    const end = Math.min((number + 1) * partBytes, file.size);
    const bytes = await file.slice(number * partBytes, end).arrayBuffer();
    yield { number, end, body: new Blob([bytes], { type: 'application/octet-stream' }) };
  }
}
