/** The stated limits on input. The operators' docs list them. */
export const LIMITS = {
  nameLength: 32,
  chatLength: 500,
  noteLength: 4_000,
  passwordLength: { min: 8, max: 200 },
  /** The note on a report, or the reason for a ban. */
  reasonLength: 200,
  botsOfAccount: 10,
  mutesOfPerson: 500,
  idLength: 128,
  seedLength: 1024,
  fixedDice: 10_000,
  seats: 16,
  /** An HTTP body or a socket message from a caller. */
  messageBytes: 64 * 1024,
  /** A match file that a table goes on from. */
  fork: { bytes: 2 * 2 ** 20, actions: 20_000, earlierForks: 100 },
  /** A match file that a page opens. */
  replay: { bytes: 20 * 2 ** 20, actions: 50_000 },
  /** Of one answer to looking back. */
  momentsInPage: 250,
  chatLinesKept: 200,
  peopleInRoom: 200,
  /** The owner and the seated players get in past it. */
  connectionsToRoom: 300,
  connectionsOfPersonToRoom: 20,
  /** The characters of events in one page of a scene. */
  eventsPageLength: 256 * 1024,
} as const;
