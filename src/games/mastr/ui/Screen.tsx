import type { ReactNode } from 'react';
import {
  Answers,
  Button,
  Counter,
  classes,
  Flight,
  PhraseText,
  PlayerName,
  PlayerPanel,
  type Playing,
  type ScreenProps,
  TableLayout,
  useCompact,
  useFrame,
} from 'turnhall/kit';
import { type Phrase, type Seat, who } from 'turnhall/sdk';
import { type Card, classOf, without } from '../rules/cards.ts';
import { PARTY_SIZE, rivalOf, SEATS } from '../rules/numbers.ts';
import type { Mastr } from '../rules/types.ts';
import { msg } from '../text.ts';
import { skirmishLine, tally } from '../words.ts';
import { Arena } from './Arena.tsx';
import { finishedBattle, revealOf, type ShownBattle } from './animation.ts';
import { DuelCard } from './DuelCard.tsx';
import { useDrag } from './drag.ts';
import { useLineUp } from './line-up.ts';
import { MATERIAL } from './material.ts';
import { Hand } from './PartyEditor.tsx';
import { Piles } from './Piles.tsx';
import { ScoreTrack } from './ScoreTrack.tsx';
import { Story } from './Story.tsx';
import { useStrikeSound } from './sounds.ts';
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

/** New cards leave the deck face down, one after another. */
function Deal({ playing: { event, ms }, seat }: { playing: Playing<Mastr>; seat: Seat | null }): ReactNode {
  if (event.type !== 'drew') return null;
  const to = event.seat === seat ? 'hand' : `side-${event.seat}`;
  return [...Array(event.count).keys()].map((card) => (
    <Flight
      key={card}
      className="mastr-dealt"
      from="deck"
      to={to}
      ms={ms * 0.6}
      delay={(ms * 0.4 * card) / event.count}
    >
      <DuelCard card={null} />
    </Flight>
  ));
}

export function Screen(props: ScreenProps<Mastr>): ReactNode {
  const { view, seat, choices, result, act, pending } = props;
  const { playing } = useFrame<Mastr>();
  useStrikeSound(playing);
  const reveal = playing && revealOf(playing);
  const compact = useCompact() && !props.tv;
  const lineUp = useLineUp(choices?.hand ?? []);
  const drag = useDrag(lineUp.move);
  const near = seat ?? 0;
  const party = lineUp.places.filter((card) => card !== null);
  const missing = PARTY_SIZE - party.length;

  // The last battle stays on the board until the viewer turns to the next one.
  const arranging = party.length > 0 || drag.carried !== null;
  const movedOn = arranging || view.parties.some((sealed) => sealed);
  const showing = reveal ?? (movedOn ? null : finishedBattle(view.battles));
  const editor = choices && { lineUp, drag };

  const board = (
    <div className={classes('mastr-mat', reveal && 'is-revealing')}>
      <ScoreTrack scores={view.scores} near={near} />
      <Arena view={view} near={near} showing={showing} editor={editor} over={result !== null} scored={compact} />
      <WheelButton spotlight={spotlightOn(reveal, drag.carried?.card)} />
      <Piles view={view} />
      {playing && <Deal key={playing.index} playing={playing} seat={seat} />}
    </div>
  );

  const hands = SEATS.map((holder) => {
    const hand = view.hands[holder];
    if (!hand || result) return null;
    const cards = without(hand, view.parties[holder] ?? []);
    if (holder === seat) return <Hand key={holder} label={t('hand.mine')} cards={cards} editor={editor} />;
    return (
      <div key={holder} className="mastr-open-hand">
        <PlayerName seat={holder} />
        <Hand label={t('hand.other', { player: props.players[holder].name })} cards={cards} />
      </div>
    );
  });

  // In a replay a seat has no choices, even before it has committed.
  const commitButton = seat !== null && !result && (choices || reveal || view.parties[seat]) && (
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

  return (
    <>
      <TableLayout
        className="mastr-table"
        backdrop={BACKDROP}
        material={MATERIAL}
        story={view.battles.length > 0 && <Story view={view} />}
        board={board}
        prompt={reveal ? <PhraseText text={commentary(reveal)} /> : missing === 0 && t('prompt.check')}
        players={
          !compact &&
          SEATS.map((player) => (
            <PlayerPanel key={player} seat={player} score={<Counter value={view.scores[player]} />} />
          ))
        }
        mine={hands}
        actions={commitButton && <Answers>{commitButton}</Answers>}
      />
      {drag.carried && (
        <div className="mastr-carried" style={{ left: drag.carried.x, top: drag.carried.y }} aria-hidden="true">
          <DuelCard card={drag.carried.card} />
        </div>
      )}
    </>
  );
}
