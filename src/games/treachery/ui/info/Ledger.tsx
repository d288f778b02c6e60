import { type ReactNode, useState } from 'react';
import { Choice, Dialog, PlayerName } from 'turnhall/kit';
import { SpiceCardFace } from '../art/Cards.tsx';
import { FactionName } from '../art/Marks.tsx';
import { useScreen } from '../context.ts';
import { FactionSheet } from '../help/FactionSheet.tsx';
import { Report } from '../scenes/Reveal.tsx';
import { rich, t } from '../text.ts';
import { CardTracker } from './CardTracker.tsx';
import { LeaderRow } from './Leaders.tsx';
import { PublicCounts } from './Players.tsx';
import { Secrets } from './Secrets.tsx';

function Leaders(): ReactNode {
  const { view } = useScreen();
  return view.players.map((player) => (
    <div key={player.faction} className="treachery-entry">
      <div className="th-row">
        <FactionName faction={player.faction} />
        <PublicCounts player={player} />
      </div>
      <LeaderRow faction={player.faction} />
      <Secrets player={{ ...player, hand: null }} />
    </div>
  ));
}

function Powers(): ReactNode {
  const { view } = useScreen();
  return view.players.map(({ faction, seat, specialKaramaUsed }) => (
    <FactionSheet key={faction} faction={faction} advanced={view.options.advanced}>
      {rich('ledger.playedBySpecial', { player: <PlayerName seat={seat} />, specialKaramaUsed })}
    </FactionSheet>
  ));
}

function Spice(): ReactNode {
  const { spiceDiscards, spiceDeckSize } = useScreen().view;
  return (
    <>
      <p>{t('ledger.cardsAreLeft', { spiceDeckSize })}</p>
      {[...spiceDiscards.entries()].map(([pile, cards]) => (
        <div key={pile} className="treachery-cards">
          {[...cards.entries()].map(([place, card]) => (
            <SpiceCardFace key={place} card={card} note={t('ledger.drawn')} />
          ))}
        </div>
      ))}
    </>
  );
}

function Battles(): ReactNode {
  const reports = useScreen().events.flatMap((event) => (event.type === 'battleResolved' ? [event.report] : []));
  if (reports.length === 0) return <p>{t('ledger.noBattleHas')}</p>;
  return [...reports.entries()].reverse().map(([number, report]) => (
    <div key={number} className="treachery-scene">
      <small>{t('ledger.turn', { turn: report.turn })}</small>
      <Report report={report} />
    </div>
  ));
}

const PAGES = { cards: CardTracker, leaders: Leaders, powers: Powers, spice: Spice, battles: Battles };
type Page = keyof typeof PAGES;

/** All that the viewer may look up. */
export function Ledger({ onClose }: { onClose(): void }): ReactNode {
  const [page, setPage] = useState<Page>('cards');
  const Body = PAGES[page];
  return (
    <Dialog title={t('ledger.ledger')} shape="wide" className="treachery-ledger" onClose={onClose}>
      <div className="th-stack">
        <Choice
          label={t('ledger.page')}
          value={page}
          options={(Object.keys(PAGES) as Page[]).map((value) => ({ value, label: t(`ledger.page.${value}`) }))}
          onChange={setPage}
        />
        <Body />
      </div>
    </Dialog>
  );
}
