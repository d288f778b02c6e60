import type { ReactNode } from 'react';
import { Switch } from 'turnhall/kit';
import { counted } from 'turnhall/sdk';
import { TERRITORIES, territoryOf } from '../../data/index.ts';
import type { AskOf } from '../../types.ts';
import { useDraft, useScreen } from '../context.ts';
import { Act, Panel, Pass, Warning } from '../controls.tsx';
import { useJourney } from './journey.tsx';

export function Move({ ask }: { ask: AskOf<'move'> }): ReactNode {
  const { from, to, count, missing, controls } = useJourney({ verb: 'Move', sources: ask.sources });
  const [thenHajr, setThenHajr] = useDraft('hajr', false);
  const [flip, setFlip] = useDraft('fighters', false);
  const { rulings } = useScreen().view;
  const advisorsLag = rulings.advisorsWalk && ask.range > 1 && ask.advisorsIn.length > 0;
  const mayFlip =
    to !== null &&
    ask.fightersIn.includes(territoryOf(to)) &&
    from.some(({ at }) => ask.advisorsIn.includes(territoryOf(at)));

  return (
    <Panel
      title={ask.hajr ? 'A second move, with Hajr' : 'Move one group'}
      hint={
        !to &&
        (advisorsLag
          ? 'Fighters may go 3 territories, by ornithopter, and advisors 1.'
          : `It may go ${counted(ask.range, 'territory', 'territories')}${ask.range === 3 ? ', by ornithopter' : ''}.`)
      }
      buttons={
        <>
          <Pass>{ask.hajr ? 'Keep the card' : 'Do not move'}</Pass>
          <Act
            action={
              missing || !to
                ? (missing ?? '')
                : { type: 'move', from, to, thenHajr, ...(mayFlip && { fighters: flip }) }
            }
          >
            Move{to && ` ${counted(count, 'force')}`}
          </Act>
        </>
      }
    >
      {ask.mustLeave.length > 0 && (
        <Warning>
          Your ally is in {ask.mustLeave.map((id) => TERRITORIES[id].name).join(' and ')}. Forces that you leave there
          will be lost.
        </Warning>
      )}
      {controls}
      {mayFlip && <Switch label="Arrive as fighters" checked={flip} onChange={setFlip} />}
      {to && ask.holdsHajr && <Switch label="Then move again with Hajr" checked={thenHajr} onChange={setThenHajr} />}
    </Panel>
  );
}

export function Ride({ ask }: { ask: AskOf<'ride'> }): ReactNode {
  const { from, to, count, missing, controls } = useJourney({
    verb: 'Ride',
    sources: ask.sources.map((source) => ({ ...source, reach: ask.destinations.filter((at) => at !== source.at) })),
  });
  return (
    <Panel
      title="Ride the worm"
      hint={!to && 'It is free, goes anywhere that is lit, and does not use up your move.'}
      buttons={
        <>
          <Pass>Stay</Pass>
          <Act action={missing || !to ? (missing ?? '') : { type: 'ride', from, to }}>
            Ride{to && ` with ${counted(count, 'force')}`}
          </Act>
        </>
      }
    >
      {controls}
    </Panel>
  );
}
