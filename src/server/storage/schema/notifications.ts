export interface NotificationsSchema {
  /** `body` is JSON, since PostgreSQL's text cannot hold every character that can be typed. */
  notes: { user_id: string; table_id: string; body: string };
  /** One row: the site's VAPID keys. */
  push_keys: { id: number; public_key: string; private_key: string };
  /** It lasts as long as the session that made it. `request` is the JSON that the browser sent from `origin`. */
  push_subscriptions: { token_hash: string; user_id: string; request: string; origin: string | null };
  /** The last turn at a table that a subscription was told of, and how long the log was when that was last checked. */
  push_notices: {
    token_hash: string;
    table_id: string;
    turn: string;
    position: number;
    tries: number;
    /** In the site's time. Null once the push service has taken the notice. */
    retry_at: number | null;
  };
}
