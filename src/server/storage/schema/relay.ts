export interface RelaySchema {
  /** Who may host under each code. The relay keeps nothing else. */
  relays: { code: string; host: string; seen_at: number };
}
