import type { ReactNode } from 'react';
import {
  Button,
  PhraseText,
  PlayerName,
  PlayerPanel,
  type ScreenProps,
  TableLayout,
  useEventQueue,
} from 'turnhall/kit';
import { type Phrase, who } from 'turnhall/sdk';
import { type Card, classOf, without } from '../rules/cards.ts';
import { PARTY_SIZE, rivalOf, SEATS } from '../rules/numbers.ts';
import type { Mastr } from '../rules/types.ts';
import { msg } from '../text.ts';
import { skirmishLine, tally } from '../words.ts';
import { Arena } from './Arena.tsx';
import { DuelCard } from './DuelCard.tsx';
import { useDrag } from './drag.ts';
import { useLineUp } from './line-up.ts';
import { Hand } from './PartyEditor.tsx';
import { Piles } from './Piles.tsx';
import { ScoreTrack } from './ScoreTrack.tsx';
import { durationOf, finishedBattle, type ShownBattle, sceneOf } from './scene.ts';
import { soundOf, useStrikeSound } from './sounds.ts';
import { t } from './text.ts';
import { type Spotlight, WheelButton } from './Wheel.tsx';

const BACKDROP = 'radial-gradient(at 50% 40%, #4a2f22, #1d110c)';

function commentary({ battle, number, revealed, decided }: ShownBattle): Phrase {
  if (decided)
    return msg('prompt.battleWon', {
      player: who(battle.winner),
      battle: number,
      tally: tally(battle.points, battle.winner),
    });
  return revealed === 0 ? msg('prompt.meet', { battle: number }) : skirmishLine(battle.skirmishes[revealed - 1]);
}

function spotlightOn(reveal: ShownBattle | null, carried?: Card): Spotlight | null {
  if (carried) return { winner: classOf(carried) };
  if (!reveal || reveal.decided || reveal.revealed === 0) return null;
  const { cards, winner } = reveal.battle.skirmishes[reveal.revealed - 1];
  return { winner: classOf(cards[winner]), loser: classOf(cards[rivalOf(winner)]) };
}

export function Screen(props: ScreenProps<Mastr>): ReactNode {
  const { view, seat, choices, result, events, act, pending } = props;
  const queue = useEventQueue(events, durationOf, { sound: (event) => soundOf(event, seat) });
  useStrikeSound(queue);
  const scene = sceneOf(view, queue.current, queue.upcoming);
  const { reveal } = scene;
  const lineUp = useLineUp(choices?.hand ?? []);
  const drag = useDrag(lineUp.move);
  const near = seat ?? 0;
  const party = lineUp.places.filter((card) => card !== null);
  const missing = PARTY_SIZE - party.length;

  // The last battle stays on the board until the viewer turns to the next one, which also cuts its reveal short.
  const arranging = party.length > 0 || drag.carried !== null;
  if (arranging && reveal) queue.skip();
  const movedOn = arranging || view.parties.some((sealed) => sealed);
  const showing = reveal ?? (movedOn ? null : finishedBattle(view.battles));
  const editor = choices && { lineUp, drag };

  const board = (
    <div className="mastr-mat">
      <ScoreTrack scores={scene.scores} near={near} />
      <Arena view={view} near={near} showing={showing} editor={editor} over={result !== null} />
      <WheelButton spotlight={spotlightOn(reveal, drag.carried?.card)} />
      <Piles scene={scene} />
    </div>
  );

  const hands = SEATS.map((holder) => {
    const hand = scene.hands[holder];
    if (!hand || (result && !reveal)) return null;
    const cards = without(hand, (!reveal && view.parties[holder]) || []);
    if (holder === seat) return <Hand key={holder} label={t('hand.mine')} cards={cards} editor={editor} />;
    return (
      <div key={holder} className="mastr-open-hand">
        <PlayerName seat={holder} />
        <Hand label={t('hand.other', { player: props.players[holder].name })} cards={cards} />
      </div>
    );
  });

  // In a replay a seat has no choices, even before it has committed.
  const commitButton = seat !== null && !result && (choices || view.parties[seat]) && (
    <Button
      tone="primary"
      size="large"
      data-spot="commit"
      busy={pending !== null}
      unavailable={choices ? missing > 0 && t('commit.missing', { missing }) : t('commit.already')}
      onClick={() => act({ type: 'commit', party })}
    >
      {choices ? t('commit.button') : t('commit.done')}
    </Button>
  );
  const skipButton = (
    <Button size="large" icon="skip" onClick={queue.skip}>
      {t('screen.skip')}
    </Button>
  );

  return (
    <>
      <TableLayout
        className="mastr-table"
        backdrop={BACKDROP}
        board={board}
        untold={reveal ? queue.upcoming.length : 0}
        prompt={reveal ? <PhraseText text={commentary(reveal)} /> : missing === 0 && t('prompt.check')}
        players={SEATS.map((player) => <PlayerPanel key={player} seat={player} score={scene.scores[player]} />)}
        mine={hands}
        actions={reveal && seat !== null ? skipButton : commitButton}
      />
      {drag.carried && (
        <div className="mastr-carried" style={{ left: drag.carried.x, top: drag.carried.y }} aria-hidden="true">
          <DuelCard card={drag.carried.card} />
        </div>
      )}
    </>
  );
}
