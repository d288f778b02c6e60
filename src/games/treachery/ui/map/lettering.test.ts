import { expect, test } from 'vitest';
import { STRONGHOLDS } from '../../data/index.ts';
import { LINE_HEIGHT, labelsAt, letteringSize, mapLabels } from './lettering.ts';

const LABELS = mapLabels();
const PHONE = 340 / 992;

test('a laptop prints every name at its usual size', () => {
  expect(labelsAt(LABELS, letteringSize(700 / 992), [])).toHaveLength(42);
});

test('a phone prints names that can be read, and drops the crowded ones that matter least', () => {
  const size = letteringSize(PHONE);
  expect(size * LINE_HEIGHT * PHONE).toBeGreaterThan(8);
  const printed = (first) => labelsAt(LABELS, size, first).map(({ territory }) => territory);
  expect(printed(STRONGHOLDS)).toEqual(expect.arrayContaining([...STRONGHOLDS]));
  const dropped = LABELS.find(({ territory }) => !printed([]).includes(territory));
  expect(printed([dropped.territory])).toContain(dropped.territory);
});
