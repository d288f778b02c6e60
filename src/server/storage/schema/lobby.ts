/** The queues and the lobby's chat. */
export interface LobbySchema {
  /** Places in the queues. Their times are in the site's time. */
  tickets: {
    user_id: string;
    game: string;
    rating: number;
    since: number;
    seen_at: number;
    bots_since: number | null;
    table_id: string | null;
  };
  lobby_chat: { position: number; id: string; user_id: string; text: string };
}
