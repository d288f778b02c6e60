import { type ReactNode, useState } from 'react';
import { Dialog } from 'turnhall/kit';
import { counted } from 'turnhall/sdk';
import {
  ADVANTAGES,
  type Advantage,
  CARDS,
  type Card,
  FACTIONS,
  type Faction,
  TERRITORIES,
  type Territory,
} from '../../data/index.ts';
import type { SpecialKarama } from '../../types.ts';
import { FactionMark } from '../art/Marks.tsx';
import { useScreen } from '../context.ts';
import { Act, Counter, FactionOptions, Options } from '../controls.tsx';
import { TerritoryPicker } from '../map/Chart.tsx';
import { FreeRevival } from './Ghola.tsx';
import { type DialogProps, useLatest } from './latest.ts';

const SPECIAL_POWERS: Record<SpecialKarama['type'], string> = {
  seePlan: 'See one side’s whole battle plan',
  stopShipment: 'Stop a faction from shipping this turn',
  swapCards: 'Take cards from a hand, and give as many back',
  imperialRevival: 'Revive 3 forces or a leader for free',
  summonWorm: 'Call a worm to a sand territory',
};

function Special({ power, onDone }: { power: SpecialKarama; onDone(): void }): ReactNode {
  const [target, setTarget] = useState<Faction>();
  const [wanted, setCount] = useState(8);
  const [territory, setTerritory] = useState<Territory | null>(null);
  const nobody = 'Pick a faction first';

  switch (power.type) {
    case 'imperialRevival':
      return <FreeRevival type={power.type} open={power} onDone={onDone} />;
    case 'summonWorm':
      return (
        <>
          <TerritoryPicker territories={power.territories} value={territory} onChange={setTerritory} />
          <Act
            action={territory ? { type: power.type, territory } : 'Pick a territory on the map first'}
            onDone={onDone}
          >
            Call the worm{territory && ` to ${TERRITORIES[territory].name}`}
          </Act>
        </>
      );
    case 'swapCards': {
      const most = power.targets.find(({ faction }) => faction === target)?.cards ?? 1;
      const count = Math.min(wanted, most);
      return (
        <>
          <FactionOptions
            label="From"
            options={power.targets.map(({ faction }) => faction)}
            value={target}
            onChange={setTarget}
          />
          <Counter label="Cards" value={count} min={1} max={most} onChange={setCount} />
          <Act action={target ? { type: power.type, target, count } : nobody} onDone={onDone}>
            Take {counted(count, 'card')}
          </Act>
        </>
      );
    }
    default:
      return (
        <>
          <FactionOptions label="Against" options={power.targets} value={target} onChange={setTarget} />
          <Act action={target ? { type: power.type, target } : nobody} onDone={onDone}>
            {power.type === 'seePlan' ? 'See their plan' : 'Stop their shipment'}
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
    <Dialog title="Karama" onClose={onClose}>
      <div className="th-stack">
        <p className="th-hint">
          These are its uses at this moment. It can also pay for a card when you bid, or halve your fare when you ship.
        </p>
        {open.cards.length > 1 && (
          <Options
            label="Card to spend"
            options={open.cards}
            value={card}
            onChange={setCard}
            show={(other) => CARDS[other].name}
          />
        )}
        {open.blocks.length > 0 && (
          <>
            <h3>Block an advantage</h3>
            <div className="treachery-list">
              <Options
                label="Advantage"
                options={open.blocks}
                value={advantage}
                onChange={setBlock}
                show={(id) => (
                  <>
                    <FactionMark faction={ADVANTAGES[id].faction} /> {ADVANTAGES[id].effect}
                  </>
                )}
              />
            </div>
            <Act action={advantage ? { type: 'block', advantage, card } : 'Pick an advantage first'} onDone={onClose}>
              Block it
            </Act>
          </>
        )}
        {open.offerTo.length > 0 && (
          <>
            <h3>Halve another faction’s fare</h3>
            <FactionOptions label="For" options={open.offerTo} value={friend} onChange={setFriend} />
            <Act action={friend ? { type: 'offerKarama', to: friend, card } : 'Pick a faction first'} onDone={onClose}>
              Offer it{friend && ` to the ${FACTIONS[friend].name}`}
            </Act>
          </>
        )}
        {open.special && (
          <>
            <h3>Once a game: {SPECIAL_POWERS[open.special.type].toLowerCase()}</h3>
            <Special power={open.special} onDone={onClose} />
          </>
        )}
      </div>
    </Dialog>
  );
}
