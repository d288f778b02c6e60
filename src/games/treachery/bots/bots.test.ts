import { describe, expect, test } from 'vitest';
import { BG, type Faction } from '../data/index.ts';
import { at, carthag, type Table } from '../table.fixture.ts';
import type { Action, DealTerm } from '../types/index.ts';

function advice(table: Table, level: string, faction: Faction): Action {
  return table.match.advice(level, table.seat(faction));
}

/** Lets bots make every decision until the phase is over. */
function playPhase(table: Table, levelOf: (faction: Faction) => string): Table {
  const { phase, turn } = table.state;
  while (!table.match.result && table.state.phase === phase && table.state.turn === turn) {
    const [faction] = table.waiting;
    table.play(faction, advice(table, levelOf(faction), faction));
  }
  return table;
}

describe.each(['normal', 'hard'])('%s', (level) => {
  test('takes the stronghold that wins the game', () => {
    const table = at({
      phase: 'shipment',
      players: {
        [BG]: { spice: 8, forces: { 'arrakeen:9': 4, 'carthag:10': 4 } },
        fremen: { forces: { 'sietch-tabr:13': 15 } },
        guild: { forces: { 'tueks-sietch:4': 15 } },
      },
    }).until('ship', BG);
    expect(playPhase(table, () => level).winners).toEqual([BG]);
  });

  test('contests a stronghold when it is the last who can stop a victory', () => {
    const forces = { 'arrakeen:9': 9, 'carthag:10': 9, 'tueks-sietch:4': 2 };
    const table = at({ phase: 'shipment', players: { atreides: { forces }, [BG]: { spice: 10 } } }).until('ship', BG);
    expect(playPhase(table, () => level).state.battle?.territory).toBe('tueks-sietch');
  });

  test('defends against the weapon that Prescience has shown', () => {
    const table = carthag({ hand: ['shield', 'snooper'] }, { hand: ['chaumas', 'stunner'] })
      .until('prescience')
      .play('atreides', { type: 'prescience', element: 'weapon' })
      .play('harkonnen', { type: 'foretell', value: 'chaumas' })
      .until('plan');
    expect(advice(table, level, 'atreides')).toMatchObject({ type: 'plan', defense: 'snooper' });
  });

  test('bids for a card that it sees is a weapon, and not for a worthless one', () => {
    const bids = (['stunner', 'kulon'] as const).map(
      (card) => advice(at({ phase: 'bidding' }, { treacheryDeck: [card] }).until('bid'), level, 'atreides').type,
    );
    expect(bids).toEqual(['bid', 'pass']);
  });

  test('pairs off in a Nexus', () => {
    const table = playPhase(at({ phase: 'blow', lastBlows: ['basin'] }, { spiceDeck: ['worm'] }), () => level);
    expect(table.view().players.filter(({ ally }) => ally === null)).toEqual([]);
  });
});

describe('a bot that is offered a deal', () => {
  const SIGHT: DealTerm = { kind: 'showAuction', by: 'atreides' };

  function answerTo(table: Table, charge: number, terms: DealTerm[]): string {
    table.play('atreides', { type: 'offerDeal', to: 'emperor', charge, terms });
    const answer = advice(table, 'normal', 'emperor');
    table.play('emperor', answer);
    return answer.type;
  }

  test('pays for a term once, however it is asked', () => {
    const table = at({ phase: 'bidding' }).until('bid', 'emperor');
    expect(answerTo(table, 4, [SIGHT, SIGHT])).toBe('endDeal');
    expect(answerTo(table, 2, [SIGHT])).toBe('acceptDeal');
    expect(answerTo(table, 2, [SIGHT])).toBe('endDeal');
  });

  test('pays nothing for a term that comes too late', () => {
    const players = { emperor: { forces: { 'carthag:10': 2 } } };
    const table = at({ phase: 'shipment', players }).until('ship', 'emperor');
    expect(answerTo(table, 1, [SIGHT, { kind: 'keepOut', by: 'atreides', territory: 'carthag' }])).toBe('endDeal');
  });
});
