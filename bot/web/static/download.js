// Fetches the page's data. A request that hangs fails, so that its caller can try again.

let patience = 4000;

/** @param {string} path */
export async function download(path) {
  const request = new AbortController();
  const timer = setTimeout(() => {
    patience = Math.min(2 * patience, 60_000); // the line may only be slow
    request.abort();
  }, patience);
  try {
    const response = await fetch(path, { signal: request.signal });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return await response.json();
  } finally {
    clearTimeout(timer);
  }
}
