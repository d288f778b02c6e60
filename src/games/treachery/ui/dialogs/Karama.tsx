import { type ReactNode, useState } from 'react';
import { Dialog, plainText } from 'turnhall/kit';
import { ADVANTAGES, type Advantage, type Card, type Faction, type Territory } from '../../data/index.ts';
import type { SpecialKarama } from '../../types/index.ts';
import { advantageText } from '../../words/names.ts';
import { FactionMark } from '../art/Marks.tsx';
import { useScreen } from '../context.ts';
import { Act, Counter, FactionOptions, Options } from '../controls.tsx';
import { TerritoryPicker } from '../map/Chart.tsx';
import { t } from '../text.ts';
import { FreeRevival } from './Ghola.tsx';
import { type DialogProps, useLatest } from './latest.ts';

function Special({ power, onDone }: { power: SpecialKarama; onDone(): void }): ReactNode {
  const [target, setTarget] = useState<Faction>();
  const [wanted, setCount] = useState(8);
  const [territory, setTerritory] = useState<Territory | null>(null);
  const nobody = t('karama.pickFactionFirst');

  switch (power.type) {
    case 'imperialRevival':
      return <FreeRevival type={power.type} open={power} onDone={onDone} />;
    case 'summonWorm':
      return (
        <>
          <TerritoryPicker territories={power.territories} value={territory} onChange={setTerritory} />
          <Act action={territory ? { type: power.type, territory } : t('karama.pickTerritory')} onDone={onDone}>
            {territory ? t('karama.callWormTo', { territory: t(`territory.${territory}`) }) : t('karama.callWorm')}
          </Act>
        </>
      );
    case 'swapCards': {
      const most = power.targets.find(({ faction }) => faction === target)?.cards ?? 1;
      const count = Math.min(wanted, most);
      return (
        <>
          <FactionOptions
            label={t('karama.from')}
            options={power.targets.map(({ faction }) => faction)}
            value={target}
            onChange={setTarget}
          />
          <Counter label={t('karama.cards')} value={count} min={1} max={most} onChange={setCount} />
          <Act action={target ? { type: power.type, target, count } : nobody} onDone={onDone}>
            {t('karama.takeCards', { count })}
          </Act>
        </>
      );
    }
    default:
      return (
        <>
          <FactionOptions label={t('karama.against')} options={power.targets} value={target} onChange={setTarget} />
          <Act action={target ? { type: power.type, target } : nobody} onDone={onDone}>
            {power.type === 'seePlan' ? t('karama.seeTheirPlan') : t('karama.stopTheirShipment')}
          </Act>
        </>
      );
  }
}

export function Karama({ onClose }: DialogProps): ReactNode {
  const open = useLatest(useScreen().choices?.free.karama);
  const [picked, setCard] = useState<Card>();
  const [block, setBlock] = useState<Advantage>();
  const [friend, setFriend] = useState<Faction>();
  if (!open) return null;
  const card = open.cards.find((other) => other === picked) ?? open.cards[0];
  const advantage = open.blocks.find((other) => other === block);

  return (
    <Dialog title={t('karama.karama')} onClose={onClose}>
      <div className="th-stack">
        <p className="th-hint">{t('karama.theseAreIts')}</p>
        {open.cards.length > 1 && (
          <Options
            label={t('karama.cardToSpend')}
            options={open.cards}
            value={card}
            onChange={setCard}
            show={(other) => t(`card.${other}`)}
          />
        )}
        {open.blocks.length > 0 && (
          <>
            <h3>{t('karama.blockAdvantage')}</h3>
            <div className="treachery-list">
              <Options
                label={t('karama.advantage')}
                options={open.blocks}
                value={advantage}
                onChange={setBlock}
                show={(id) => (
                  <>
                    <FactionMark faction={ADVANTAGES[id].faction} /> {plainText(advantageText(id))}
                  </>
                )}
              />
            </div>
            <Act
              action={advantage ? { type: 'block', advantage, card } : t('karama.pickAdvantageFirst')}
              onDone={onClose}
            >
              {t('karama.blockIt')}
            </Act>
          </>
        )}
        {open.offerTo.length > 0 && (
          <>
            <h3>{t('karama.halveAnotherFactions')}</h3>
            <FactionOptions label={t('karama.for')} options={open.offerTo} value={friend} onChange={setFriend} />
            <Act
              action={friend ? { type: 'offerKarama', to: friend, card } : t('karama.pickFactionFirst')}
              onDone={onClose}
            >
              {friend ? t('karama.offerItTo', { friend }) : t('karama.offerIt')}
            </Act>
          </>
        )}
        {open.special && (
          <>
            <h3>{t(`karama.special.${open.special.type}`)}</h3>
            <Special power={open.special} onDone={onClose} />
          </>
        )}
      </div>
    </Dialog>
  );
}
