/** A browser that blocks site data throws as soon as `localStorage` is read. */
export function storageIfAllowed(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
