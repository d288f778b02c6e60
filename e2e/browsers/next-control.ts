/**
 * Runs in the page, and knows no game. Picks a control at random as an impatient player might, most often one that
 * answers the decision. Only a control whose middle can be pressed counts.
 */
export function nextControl(): Element | null {
  const table = document.querySelector<HTMLElement>('.th-table');
  if (table?.dataset.pending !== 'false') return null;
  const dialog = document.querySelector('dialog[open]');
  const within = (scope: string, selector: string): Element[] =>
    [...document.querySelectorAll(`${dialog ? 'dialog[open]' : scope} ${selector}`)].filter(
      (control) => control.ariaDisabled !== 'true' && control.getBoundingClientRect().width > 0,
    );
  const actions = '[data-spot~="actions"]';
  const groups: [number, Element[]][] = [[12, within(actions, 'button.is-primary')]];
  if (dialog || table.dataset.turn === 'mine') {
    groups.push(
      [3, within('.th-answers', 'button')],
      [2, within(actions, 'button')],
      [5, within('.th-table', '.th-target.is-pickable .th-target-ring')],
      [5, within(':is([data-spot], .th-players)', 'button[aria-pressed="false"]')],
      [1, within('.th-dock', 'button[aria-expanded="false"]:not(.th-hold)')],
    );
  }
  const weighted = groups.flatMap(([weight, controls]) => (controls.length > 0 ? Array(weight).fill(controls) : []));
  for (let tries = 0; tries < 8 && weighted.length > 0; tries++) {
    const controls: Element[] = weighted[Math.floor(Math.random() * weighted.length)];
    const control = controls[Math.floor(Math.random() * controls.length)];
    if (control.hasAttribute('data-settling')) return null;
    if (control instanceof HTMLElement) control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { x, y, width, height } = control.getBoundingClientRect();
    if (control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return control;
  }
  return null;
}
