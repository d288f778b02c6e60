/** What is wrong with the table on screen. It runs in the page, so it uses nothing from outside itself. */
export async function layoutFaults(): Promise<string[]> {
  const SMALLEST_TEXT = 11;
  const BOARD_SHARE = 0.45;
  const ANSWERS = '.th-answers :is(button, a), .th-actions > button, .th-actions .th-button.is-primary';
  const SEATS = '.th-player, .th-ring li, [data-player]';
  /** These lie over the board on purpose, and go with one tap or by themselves. */
  const OVERLAYS = '.th-dock.is-raised, .th-sheet-handle, dialog, [data-popup]';

  // A resize takes a frame to reach React, and another to reach whatever measures the result.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const hitEverything = new CSSStyleSheet();
  hitEverything.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets.push(hitEverything);

  const faults = new Set<string>();
  const all = (selector: string, root: ParentNode = document): Element[] => [...root.querySelectorAll(selector)];
  const box = (element: Element): DOMRect => element.getBoundingClientRect();
  const isShown = (element: Element): boolean =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('.th-unseen, defs, title, desc, style');
  const nameOf = (element: Element): string => {
    const named = element.closest('[class]');
    return `${element.localName}${named === element ? '' : ' in '}.${named?.classList[0]}`;
  };
  const wordsOf = (element: Element): string => (element.ariaLabel ?? element.textContent).trim().slice(0, 30);

  const alphaOf = (colour: string): number =>
    colour === 'none' ? 0 : Number(/(?:^rgba\(.*,|\/) ([\d.]+)\)$/.exec(colour)?.[1] ?? 1);
  const isOpaque = (element: Element, pseudo?: string): boolean => {
    let opacity = 1;
    for (let at: Element | null = element; at; at = at.parentElement) opacity *= Number(getComputedStyle(at).opacity);
    const { fill, fillOpacity, backgroundColor, backgroundImage } = getComputedStyle(element, pseudo);
    if (element.matches('path, circle, ellipse, rect, polygon, use, text, tspan'))
      return opacity * alphaOf(fill) * Number(fillOpacity) > 0.5;
    const hasPicture = element.matches('img, image') || /^\w+-gradient\((?!.*(rgba|\/))/.test(backgroundImage);
    return opacity * (hasPicture ? 1 : alphaOf(backgroundColor)) > 0.5;
  };
  /** What is painted over a point of an element, or null if that point is clipped or off the screen. */
  const coversAt = (element: Element, x: number, y: number): Element[] | null => {
    const stack = document.elementsFromPoint(x, y);
    const place = stack.findIndex((hit) => element.contains(hit));
    // An ancestor can only lie on top through its `::before` or `::after`.
    const covers = (hit: Element): boolean =>
      hit.contains(element) ? isOpaque(hit, '::before') || isOpaque(hit, '::after') : isOpaque(hit);
    return place < 0 ? null : stack.slice(0, place).filter(covers);
  };
  const isInView = (element: Element, excused = 'dialog'): boolean => {
    const { left, right, top, bottom, width, height } = box(element);
    const [x, y, inset] = [left + width / 2, top + height / 2, Math.min(3, height / 4, width / 4)];
    const points = [
      [x, top + inset],
      [x, bottom - inset],
      [left + inset, y],
      [right - inset, y],
    ];
    return points.every(([px, py]) => coversAt(element, px, py)?.every((cover) => cover.closest(excused)));
  };

  for (const button of all(ANSWERS).filter(isShown)) {
    if (!isInView(button)) faults.add(`button out of view: "${wordsOf(button)}"`);
  }
  for (const seat of all(SEATS).filter(isShown)) {
    for (const part of all('bdi, .th-player-score, [role="timer"]', seat)) {
      if (!isInView(part, OVERLAYS)) faults.add(`name, score or clock out of view: ${nameOf(part)}`);
    }
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { parentElement: element, textContent } = texts.currentNode;
    const words = textContent?.trim();
    if (!element || !words || !isShown(element)) continue;
    range.selectNodeContents(texts.currentNode);
    const [line] = range.getClientRects();
    if (!line || line.width < 1 || line.bottom < 0 || line.top > innerHeight) continue;

    const matrix = element instanceof SVGGraphicsElement ? element.getScreenCTM() : null;
    // A whole number of pixels is all that `offsetHeight` gives, so only a clear difference counts as a scale.
    const shrunk = !matrix && element.offsetHeight - box(element).height > 1;
    const scale = matrix ? Math.hypot(matrix.c, matrix.d) : shrunk ? box(element).height / element.offsetHeight : 1;
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * scale;
    if (size > 0 && size < SMALLEST_TEXT - 0.05) faults.add(`small text: ${nameOf(element)}`);

    if (!/^[+−×-]?\d+$/.test(words) || element.closest('.th-log')) continue;
    const layer = element.closest(OVERLAYS);
    const cover = [0.25, 0.75]
      .flatMap((share) => coversAt(element, line.left + line.width * share, line.top + line.height / 2) ?? [])
      // The same text again is its outline or its shadow.
      .find((hit) => hit.closest(OVERLAYS) === layer && !(hit.matches('text') && hit.textContent === words));
    if (cover) faults.add(`covered number: ${nameOf(element)} under ${nameOf(cover)}`);
  }

  const overlap = (a: DOMRect, b: DOMRect): boolean =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  for (const note of all('.th-note').filter(isShown)) {
    // A raised sheet takes the note with it.
    const areas = `.th-dock-body, .th-answers${note.closest('.is-raised') ? '' : ', .th-board'}`;
    for (const area of all(areas)) if (overlap(box(note), box(area))) faults.add(`tip over ${nameOf(area)}`);
    if (!isInView(note)) faults.add('tip out of view');
  }

  const board = box(all('.th-board')[0]);
  const [dock] = all('.th-dock');
  const lowerable = all('.th-sheet-handle').some((handle) => isShown(handle) && isInView(handle));
  const bottom = dock && !lowerable && overlap(board, box(dock)) ? box(dock).top : board.bottom;
  const shares = [(bottom - board.top) / innerHeight, board.width / innerWidth];
  if (Math.min(...shares) < BOARD_SHARE - 0.002) {
    faults.add(`small board: ${Math.round(board.width)} by ${Math.round(bottom - board.top)}`);
  }
  for (const area of all('.is-tv :is(.th-dock-body, .th-players)')) {
    if (area.scrollHeight > area.clientHeight + 2) faults.add(`a TV would have to scroll: ${nameOf(area)}`);
  }
  if (all('.board-fault').length > 0) faults.add('the board failed to draw');

  document.adoptedStyleSheets.pop();
  return [...faults];
}
