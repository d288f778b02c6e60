/** What the nodes of one site share about themselves. */
export interface NodesSchema {
  /** A row for each kind of work that nodes take turns at. */
  locks: { name: string };
  /** One row: when a server was last seen running, and for how long in all none has been. */
  heartbeat: { id: number; beat_at: number; downtime: number };
}
