import fc from 'fast-check';
import * as z from 'zod';

const odd = fc.oneof(
  fc.constantFrom(null, -1, 1e21, 0.5, '', '__proto__', 'constructor', [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);

function fitting(schema, depth: number) {
  const part = (inner) =>
    depth > 6
      ? odd
      : fc.oneof({ weight: 30, arbitrary: fitting(inner ?? {}, depth + 1) }, { weight: 1, arbitrary: odd });
  const alternatives = schema.anyOf ?? schema.oneOf;
  if (alternatives) return fc.oneof(...alternatives.map(part));
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.type === 'boolean') return fc.boolean();
  if (schema.type === 'string') return fc.oneof(fc.string({ unit: 'binary' }), fc.nat(31).map(String));
  if (schema.type === 'integer' || schema.type === 'number') {
    const min = Math.ceil(Math.max(schema.minimum ?? -1, -1));
    return fc.integer({ min, max: Math.floor(Math.min(schema.maximum ?? 99, min + 12)) });
  }
  if (schema.prefixItems) return fc.tuple(...schema.prefixItems.map(part));
  if (schema.type === 'array')
    return fc.array(part(schema.items), {
      minLength: schema.minItems,
      maxLength: schema.maxItems ?? (schema.minItems ?? 0) + 6,
    });
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([key, inner]) => [key, part(inner)]);
    const required = schema.required ?? [];
    // With few optional fields at a time, more of the data gets past the schema to the code behind it.
    return fc.record(
      Object.fromEntries(
        fields.map(([key, value]) => [
          key,
          required.includes(key) ? value : fc.oneof(fc.constant(undefined), fc.constant(undefined), value),
        ]),
      ),
    );
  }
  if (schema.type !== 'object') return odd;
  return fc.dictionary(
    fitting(schema.propertyNames ?? { type: 'string' }, depth + 1).map(String),
    part(schema.additionalProperties),
    { maxKeys: 3 },
  );
}

/** JSON that mostly has the shape of a schema, with something odd in it now and then. */
export function fuzzSchema(schema: z.ZodType) {
  return fitting(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }), 0).map((data) =>
    JSON.parse(JSON.stringify(data)),
  );
}
