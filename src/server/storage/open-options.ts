/** A server asks for a data folder `alone`; a command beside it does not. */
export interface OpenOptions {
  alone: boolean;
  /** Given by a server, whose queries must never wait for long. Once it is aborted, they do not wait at all. */
  signal?: AbortSignal;
}
