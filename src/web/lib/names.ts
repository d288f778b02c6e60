const list = new Intl.ListFormat('en-GB');

/** A name that does not reorder the text around it, if it is written from right to left. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

/** "Ada, Ben and Cleo". */
export const listOfNames = (names: readonly string[]): string => list.format(names.map(isolated));
