import { expect, test } from 'vitest';
import { BG } from '../../data/index.ts';
import { ADVANCED, at, duel, type Extras, fight, PASS, type Staging, type Table } from '../../table.fixture.ts';
import type { Question } from '../../types/index.ts';

const ASKER = { guild: { hand: ['truthtrance' as const] } };
const TO_CARTHAG: Question = { ask: 'shipsTo', territory: 'carthag', atLeast: 4 };

function withAsker(position: Staging, extras?: Extras): Table {
  return at({ ...position, players: { ...position.players, ...ASKER } }, extras);
}

test.each<[Question, boolean]>([
  [{ ask: 'holds', card: 'poison', atLeast: 2 }, true],
  [{ ask: 'holds', card: 'chaumas', atLeast: 2 }, false],
  [{ ask: 'spiceAtLeast', amount: 6 }, false],
  [{ ask: 'hasTraitorFrom', faction: 'fremen' }, true],
  [
    {
      ask: 'and',
      of: [
        { ask: 'predictedFaction', faction: 'emperor' },
        { ask: 'not', of: { ask: 'predictedTurnAtMost', turn: 6 } },
      ],
    },
    true,
  ],
  [
    {
      ask: 'or',
      of: [
        { ask: 'hasTraitor', leader: 'chani' },
        { ask: 'predictedTurnAtMost', turn: 6 },
      ],
    },
    false,
  ],
])('the rules answer the question of fact %j with %s', (question, yes) => {
  const table = withAsker({
    phase: 'bidding',
    prediction: { faction: 'emperor', turn: 7 },
    players: { [BG]: { hand: ['chaumas', 'gom-jabbar'], traitors: ['stilgar'] } },
  });
  expect(table.play('guild', { type: 'truthtrance', target: BG, question }).events('answered')).toMatchObject([
    { yes },
  ]);
});

test.each<[Question, RegExp]>([
  [
    {
      ask: 'or',
      of: [
        { ask: 'and', of: Array(4).fill({ ask: 'spiceAtLeast', amount: 1 }) },
        { ask: 'spiceAtLeast', amount: 2 },
      ],
    },
    /4 parts at most/,
  ],
  [{ ask: 'and', of: [{ ask: 'spiceAtLeast', amount: 1 }, TO_CARTHAG] }, /never a mix/],
  [{ ask: 'dialAtLeast', dial: 1 }, /Only a combatant/],
  [TO_CARTHAG, /before making it/],
  [{ ask: 'text', text: 'Are we friends?' }, /option/],
])('the question %j is refused in Bidding', (question, reason) => {
  expect(withAsker({ phase: 'bidding' }).reason('guild', { type: 'truthtrance', target: 'emperor', question })).toMatch(
    reason,
  );
});

test('a table may allow free text, and the interrupted decision then resumes', () => {
  const table = withAsker({ phase: 'bidding' }, { freeQuestions: true }).until('bid');
  const before = table.match.decisions;
  table.play('guild', { type: 'truthtrance', target: 'emperor', question: { ask: 'text', text: 'Are we friends?' } });
  expect(table.refusal('atreides', PASS)).toBe('notAsked');
  expect(table.play('emperor', { type: 'answer', yes: true }).match.decisions).toEqual(before);
});

test('a promise to ship binds the shipment, the default, and the spice that it needs', () => {
  const table = withAsker({ phase: 'shipment' })
    .play('guild', { type: 'truthtrance', target: 'emperor', question: TO_CARTHAG })
    .play('emperor', { type: 'answer', yes: true });
  expect(table.reason('emperor', { type: 'bribe', to: 'guild', amount: 7 })).toMatch(/answered yes .* 4 .*Carthag/);
  expect(table.free('emperor')?.deals?.spice).toBe(6);
  table.until('ship', 'emperor');
  expect([
    table.refusal('emperor', PASS),
    table.refusal('emperor', { type: 'ship', to: 'carthag:10', ordinary: 3 }),
  ]).toEqual(['breaksPromise', 'breaksPromise']);
  expect(table.finish('shipment').forces('emperor', 'carthag:10')).toBe(4);
});

test('a player who has promised to ship may not block the rate that makes it possible', () => {
  const table = withAsker({
    phase: 'shipment',
    alliances: [['emperor', 'guild']],
    players: { emperor: { spice: 2, hand: ['karama'] } },
  })
    .play('guild', { type: 'truthtrance', target: 'emperor', question: TO_CARTHAG })
    .play('emperor', { type: 'answer', yes: true });
  expect(table.refusal('emperor', { type: 'block', advantage: 'allyRate' })).toBe('breaksPromise');
  expect(table.free('emperor')?.karama?.blocks).not.toContain('allyRate');
  expect(table.refusal('emperor', { type: 'block', advantage: 'fares' })).toBeUndefined();
});

test('the Bene Gesserit accompany a shipment only with forces that they have not promised to ship', () => {
  const table = withAsker({ phase: 'shipment', players: { [BG]: { tanks: 15 } } })
    .play('guild', { type: 'truthtrance', target: BG, question: TO_CARTHAG })
    .play(BG, { type: 'answer', yes: true });
  const shipment = { type: 'ship', to: 'polar-sink', ordinary: 1 } as const;
  table.until('ship', 'atreides').play('atreides', shipment).play(BG, { type: 'accompany', to: 'polar-sink' });
  expect(table.until('ship', 'harkonnen').play('harkonnen', shipment).step).toBe('move');
  expect(table.finish('shipment').forces(BG, 'carthag:10')).toBe(4);
});

test('a promise lapses when others make it impossible', () => {
  const table = withAsker({ phase: 'shipment' })
    .play('guild', { type: 'truthtrance', target: 'emperor', question: TO_CARTHAG })
    .play('emperor', { type: 'answer', yes: true });
  for (const faction of ['atreides', 'harkonnen'] as const)
    table.until('ship', faction).play(faction, { type: 'ship', to: 'carthag:10', ordinary: 1 });
  expect(table.until('ship', 'emperor').refusal('emperor', PASS)).toBeUndefined();
});

test('only an answer that can be kept may be given', () => {
  const table = withAsker({ phase: 'shipment', players: { emperor: { spice: 3 } } }).play('guild', {
    type: 'truthtrance',
    target: 'emperor',
    question: TO_CARTHAG,
  });
  expect(table.ask('emperor', 'answer').answers).toEqual([false]);
  expect(table.refusal('emperor', { type: 'answer', yes: true })).toBe('impossibleAnswer');
});

test('a question about a plan unlocks it, and the support promised cannot be paid away', () => {
  const table = fight(duel({ emperor: {}, harkonnen: {} }, { players: ASKER }, ADVANCED), {
    emperor: { leader: 'caid' },
  });
  table
    .play('guild', { type: 'truthtrance', target: 'emperor', question: { ask: 'dialAtLeast', dial: 4 } })
    .play('emperor', { type: 'answer', yes: true });
  expect(table.ask('emperor', 'plan').strengths[0]).toEqual({ dial: 4, support: 3 });
  expect(table.refusal('emperor', { type: 'bribe', to: 'guild', amount: 8 })).toBe('breaksPromise');
});
