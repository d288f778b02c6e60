import * as z from 'zod';

/** Part of a long list. Ask again with `after=NEXT` for more, until `next` is null. */
export const pageOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), next: z.string().nullable() });
export interface Page<Item> {
  items: Item[];
  next: string | null;
}

export const pageQuerySchema = z.object({
  after: z
    .string()
    .regex(/^-?\d{1,15}\.[\w-]{0,64}$/, 'expected the "next" of an earlier page')
    .optional(),
});
