import { createContext, type ReactNode, use } from 'react';
import type { RoomConnection, RoomState } from '../../../client/room-connection.ts';
import type { CommandInput } from '../../../protocol/commands.ts';
import type { GameManifest } from '../../../protocol/manifest.ts';
import type { Scene } from '../../../protocol/scene.ts';
import type { UnreadChat } from './unread-chat.ts';

/** What a page adds to a room whose players all share its screen. */
export interface SharedScreen {
  /** When this changes the table is drawn afresh, so that nothing of one player's is left for the next. */
  viewer: string;
  /** Under the board. */
  footer: ReactNode;
  /** In place of the invitation. */
  welcome: ReactNode;
}

/** What a room's components share, wherever the room is hosted. */
export interface RoomInfo {
  connection: RoomConnection;
  state: RoomState;
  scene: Scene;
  /** The game on the table, and all that could follow it. */
  game: GameManifest;
  games: readonly GameManifest[];
  isOwner: boolean;
  unreadChat: UnreadChat;
  shared?: SharedScreen;
  /** Resolves to whether the command was accepted. A refusal is shown as a toast. */
  send(command: CommandInput): Promise<boolean>;
}

export const RoomContext = createContext<RoomInfo | null>(null);

export function useRoom(): RoomInfo {
  const room = use(RoomContext);
  if (!room) throw new Error('This component must be inside a Room.');
  return room;
}
