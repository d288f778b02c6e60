import { type ReactNode, use, useEffect, useState } from 'react';
import type { GameTypes } from '../../engine/game.ts';
import type { GameUi, ScreenProps } from '../../kit/index.ts';
import { loadGameRules, loadGameUi } from '../api/games.ts';
import { attempt } from '../components/Toasts.tsx';
import { GameTable } from '../game-screen/GameTable.tsx';
import { Bench } from './bench.ts';

const query = new URLSearchParams(location.search);
const opening = open(query.get('game') ?? '');

async function open(id: string): Promise<{ bench: Bench; ui: GameUi }> {
  if (!id) throw new Error('Name a game, as in /workbench?game=avalon.');
  return { bench: new Bench(await loadGameRules(id), query), ui: await loadGameUi(id) };
}

/** As over the wire: plain JSON, sharing nothing with the state. */
function snapshot({
  match,
  journal,
  viewer,
}: Bench): Omit<ScreenProps<GameTypes>, 'players' | 'act' | 'pending' | 'place' | 'tv'> {
  return { ...JSON.parse(JSON.stringify(match.picture(viewer))), events: [...journal.seenBy(viewer)] };
}

/** Any position of any game on the real table screen, for authors. docs/build/kit.md lists the query's parameters. */
export default function Workbench(): ReactNode {
  const { bench, ui } = use(opening);
  const [picture, setPicture] = useState(() => snapshot(bench));
  const [running, setRunning] = useState(query.has('run'));

  useEffect(() => {
    const due = bench.match.decisions.find((decision) => decision.seat !== picture.seat);
    if (!running || !due) return;
    const timer = setTimeout(
      () => {
        bench.playBot(due);
        setPicture(snapshot(bench));
      },
      Number(query.get('pace') ?? 600),
    );
    return () => clearTimeout(timer);
  }, [bench, picture, running]);

  const play = async (action: unknown): Promise<void> => {
    bench.play(picture.seat ?? -1, action);
    setPicture(snapshot(bench));
    setRunning(true);
  };
  const players = bench.names.map((name, seat) => ({
    name,
    bot: seat % 2 === 1 && seat !== picture.seat,
    away: false,
  }));
  return (
    <GameTable
      name={bench.game.info.name}
      ui={ui}
      screen={{ ...picture, players, act: (action) => attempt(play(action)), pending: null, tv: query.has('tv') }}
    />
  );
}
