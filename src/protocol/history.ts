import * as z from 'zod';
import type { Picture } from '../engine/match.ts';
import type { Patch } from './patch.ts';

/** The part of a picture that is worth looking back at. */
export type HistoryFrame = Pick<Picture, 'view' | 'waiting' | 'result'>;

const historyPatchSchema = z.object({
  /** Turns the frame before into this one. The first replaces null. */
  patch: z.custom<Patch>(),
  /** How many events the viewer had been told by then. */
  events: z.int().min(0),
});
export type HistoryPatch = z.infer<typeof historyPatchSchema>;

/** One page of what a viewer has seen. */
export const historySchema = z.object({
  moments: z.array(historyPatchSchema),
  more: z.boolean(),
  /** Pages fit together only while this stays the same. */
  undos: z.int().min(0),
});
