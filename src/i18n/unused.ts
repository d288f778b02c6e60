/** The ids that no source names, either in quotes or by a template such as `role.${role}.name`. */
export function unusedIds(ids: readonly string[], sources: readonly string[]): string[] {
  const code = sources.join('\n');
  const quoted = new Set([...code.matchAll(/(?<=['"])[\w.-]+(?=['"])/g)].map(([text]) => text));
  const patterns = [...code.matchAll(/`(\w+\.[\w.-]*\$\{[^`]*)`/g)].map(([, template]) => {
    const fixed = template.split(/\$\{[^}]*\}/).map((part) => part.replace(/[^\w-]/g, '\\$&'));
    return new RegExp(`^${fixed.join('[\\w-]+')}$`);
  });
  // `refusal('notOwner')` names its message by the code alone.
  const isQuoted = (id: string): boolean => quoted.has(id) || quoted.has(id.replace(/^refusal\./, ''));
  return ids.filter((id) => !isQuoted(id) && !patterns.some((pattern) => pattern.test(id)));
}
