import { useEffect } from 'react';
import { t } from '../../../i18n/translate.ts';
import { playSound } from '../../../kit/sound/player.ts';
import { useTable } from '../../../kit/table/context.tsx';
import { useTitle } from '../../components/Page.tsx';

function setIcon(href: string): void {
  document.querySelector('link[rel="icon"]')?.setAttribute('href', href);
}

/** Tells a player who is looking elsewhere that it is their turn, in the tab's title and by its icon. */
export function useTurnAlert(game: string, myTurn: boolean): void {
  useTitle(myTurn ? t('table.yourTurnTitle', { game }) : game);
  useEffect(() => {
    if (!myTurn) return;
    setIcon('/icon-turn.svg');
    return () => setIcon('/icon.svg');
  }, [myTurn]);
}

export function useTurnChime(myTurn: boolean): void {
  useEffect(() => {
    if (myTurn) playSound('turn');
  }, [myTurn]);
}

/** Chimes when the player's decision reaches the screen. Any sooner would give away what is being revealed. */
export function TurnChime(): null {
  useTurnChime(useTable().screen.decisions.some((decision) => !decision.window));
  return null;
}
