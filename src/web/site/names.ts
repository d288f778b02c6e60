const list = new Intl.ListFormat('en-GB');

/** "Ada, Ben and Cleo". Each name is isolated, so that one written from right to left does not reorder the rest. */
export const listOfNames = (names: readonly string[]): string =>
  list.format(names.map((name) => `\u2068${name}\u2069`));
