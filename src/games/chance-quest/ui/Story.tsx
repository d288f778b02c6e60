import type { ReactNode } from 'react';
import { PlayerName, type ScreenProps, SeatBars, SeatChart } from 'turnhall/kit';
import { nameOf } from '../rules/map.ts';
import type { Quest } from '../rules/types.ts';
import { campaignOf, greatestUpset } from '../story.ts';
import { percent } from '../words.ts';
import { ReviewButton } from './Battle.tsx';
import { rich, t } from './text.ts';

export function Story({ view, events, tv }: ScreenProps<Quest>): ReactNode {
  const campaigns = ([0, 1] as const).map((seat) => ({ seat, ...campaignOf(seat, events, view) }));
  const upset = greatestUpset(events);
  const first = events.find((event) => event.type === 'turnBegan')?.round ?? 1;
  return (
    <>
      {campaigns.every(({ land }) => land.length > 1) && (
        <SeatChart
          title={t('story.land')}
          lines={campaigns.map(({ seat, land }) => ({ seat, values: land }))}
          from={t('story.round', { round: first })}
          to={t('story.round', { round: view.round })}
        />
      )}
      {upset && (
        <p>
          {rich('story.upset', {
            player: <PlayerName seat={upset.attack.seat} />,
            territory: nameOf(upset.attack.to),
            attackers: upset.attack.units,
            defenders: upset.attack.found.units,
            won: upset.won,
            chance: percent(upset.chance),
          })}
        </p>
      )}
      {(['battlesWon', 'unitsLost', 'recruits'] as const).map((figure) => (
        <SeatBars
          key={figure}
          title={t(`story.${figure}`)}
          bars={campaigns.map((campaign) => ({ seat: campaign.seat, value: campaign[figure] }))}
        />
      ))}
      {!tv && <ReviewButton events={events} />}
    </>
  );
}
