import type { ReactNode } from 'react';
import { Choice } from 'turnhall/kit';
import {
  CARD_IDS,
  CARD_KINDS,
  type Card,
  type CardKind,
  DEFENSE_KINDS,
  type Faction,
  LEADERS,
  LEADERS_OF,
  TERRITORY_IDS,
  WEAPON_KINDS,
} from '../../data/index.ts';
import type { Atom } from '../../types/index.ts';
import { useScreen } from '../context.ts';
import { Counter, FactionOptions, LeaderOptions, Options } from '../controls.tsx';
import { TerritoryPicker } from '../map/Chart.tsx';
import { t } from '../text.ts';

const HOLDINGS = [...new Set([...CARD_KINDS, ...CARD_IDS])];

function holdingName(holding: Card | CardKind): string {
  return CARD_KINDS.some((kind) => kind === holding)
    ? t(`kind.${holding as CardKind}.title`)
    : t(`card.${holding as Card}`);
}

const slotName = (kind: CardKind | null): string => (kind ? holdingName(kind) : t('atomEditor.none'));

interface AtomEditorProps {
  atom: Atom;
  target: Faction;
  onChange(atom: Atom): void;
}

/** The fields of one simple question. */
export function AtomEditor({ atom, target, onChange }: AtomEditorProps): ReactNode {
  const { view } = useScreen();
  const factions = view.players.map(({ faction }) => faction);
  switch (atom.ask) {
    case 'holds':
      return (
        <>
          <Options
            label={t('atomEditor.card')}
            options={HOLDINGS}
            value={atom.card}
            onChange={(card) => onChange({ ...atom, card })}
            show={holdingName}
          />
          <Counter
            label={t('atomEditor.atLeast')}
            value={atom.atLeast}
            min={1}
            max={8}
            onChange={(atLeast) => onChange({ ...atom, atLeast })}
          />
        </>
      );
    case 'spiceAtLeast':
    case 'supportAtLeast':
      return (
        <Counter
          label={t('atomEditor.atLeast')}
          note={t('atomEditor.spice')}
          value={atom.amount}
          min={1}
          max={99}
          onChange={(amount) => onChange({ ...atom, amount })}
        />
      );
    case 'hasTraitor': {
      const { faction } = LEADERS[atom.leader];
      return (
        <>
          <FactionOptions
            label={t('atomEditor.whoseLeader')}
            options={factions}
            value={faction}
            onChange={(other) => onChange({ ...atom, leader: LEADERS_OF[other][0] })}
          />
          <LeaderOptions
            label={t('atomEditor.leader')}
            options={LEADERS_OF[faction]}
            value={atom.leader}
            onChange={(leader) => onChange({ ...atom, leader })}
          />
        </>
      );
    }
    case 'hasTraitorFrom':
    case 'predictedFaction':
      return (
        <FactionOptions
          label={t('atomEditor.faction')}
          options={factions}
          value={atom.faction}
          onChange={(faction) => onChange({ ...atom, faction })}
        />
      );
    case 'predictedTurnAtMost':
      return (
        <Counter
          label={t('atomEditor.turnAtMost')}
          value={atom.turn}
          min={1}
          max={view.options.turns}
          onChange={(turn) => onChange({ ...atom, turn })}
        />
      );
    case 'leaderIs': {
      const captives =
        target === 'harkonnen'
          ? view.captives.flatMap(({ owner, leader }) => (leader ? [leader] : LEADERS_OF[owner]))
          : [];
      const leaders = [...new Set([...LEADERS_OF[target], ...captives])];
      return (
        <LeaderOptions
          label={t('atomEditor.leader')}
          options={[...leaders, 'cheap-hero' as const, null]}
          value={atom.leader}
          onChange={(leader) => onChange({ ...atom, leader })}
        />
      );
    }
    case 'weaponIs':
      return (
        <Options
          label={t('atomEditor.weapon')}
          options={[...WEAPON_KINDS, null]}
          value={atom.kind}
          onChange={(kind) => onChange({ ...atom, kind })}
          show={slotName}
        />
      );
    case 'defenseIs':
      return (
        <Options
          label={t('atomEditor.defense')}
          options={[...DEFENSE_KINDS, null]}
          value={atom.kind}
          onChange={(kind) => onChange({ ...atom, kind })}
          show={slotName}
        />
      );
    case 'dialAtLeast': {
      const whole = Math.floor(atom.dial);
      return (
        <>
          <Counter
            label={t('atomEditor.atLeast')}
            value={whole}
            max={30}
            onChange={(dial) => onChange({ ...atom, dial: dial + atom.dial - whole })}
          />
          {view.options.advanced && (
            <Choice
              label={t('atomEditor.fraction')}
              value={atom.dial - whole}
              options={[
                { value: 0, label: t('atomEditor.whole') },
                { value: 0.5, label: t('atomEditor.andHalf') },
              ]}
              onChange={(half) => onChange({ ...atom, dial: whole + half })}
            />
          )}
        </>
      );
    }
    case 'shipsTo':
      return (
        <>
          <TerritoryPicker
            territories={TERRITORY_IDS}
            value={atom.territory}
            onChange={(territory) => onChange({ ...atom, territory })}
          />
          <Counter
            label={t('atomEditor.atLeast')}
            note={t('atomEditor.forces')}
            value={atom.atLeast}
            min={1}
            max={20}
            onChange={(atLeast) => onChange({ ...atom, atLeast })}
          />
        </>
      );
    case 'text':
      return (
        <label className="treachery-words">
          {t('atomEditor.yourQuestionAnswered')}
          <input
            className="th-input"
            maxLength={200}
            value={atom.text}
            onChange={({ target: { value } }) => onChange({ ...atom, text: value })}
          />
        </label>
      );
    case 'usesKwisatzHaderach':
      return null;
  }
}
