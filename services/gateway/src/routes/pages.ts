/** Reads the first page at once, so that a refusal is still a problem document, and each next one when it is wanted. */
export async function pagesOf<Page extends { nextPageToken: string }, Content>(
  read: (pageToken: string) => Promise<Page>,
  contentOf: (page: Page) => Content,
): Promise<AsyncIterable<Content>> {
  let page = await read('');
  return (async function* () {
    yield contentOf(page);
    while (page.nextPageToken) yield contentOf((page = await read(page.nextPageToken)));
  })();
}
