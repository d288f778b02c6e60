// The entry point of `turnhall/client`.
import '../i18n/english.ts';

export { Refused } from '../engine/refused.ts';
export type { CommandInput, Reply } from '../protocol/commands.ts';
export type { TableReport } from '../protocol/http.ts';
export type { ChatLine, Scene } from '../protocol/scene.ts';
export type { NewTable } from '../protocol/settings.ts';
export { Client, type ClientOptions } from './api.ts';
export type { RoomConnection, RoomOptions, RoomState } from './room-connection.ts';
