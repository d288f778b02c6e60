export type Refusal = { code: string };
