import { useEffect } from 'react';
import { t } from '../../../i18n/translate.ts';
import { playSound } from '../../../kit/sound/player.ts';
import { useTitle } from '../../components/Page.tsx';

function setIcon(href: string): void {
  document.querySelector('link[rel="icon"]')?.setAttribute('href', href);
}

/** Tells a player who is looking elsewhere that it is their turn: in the tab's title, by its icon, and with a chime. */
export function useTurnAlert(game: string, myTurn: boolean): void {
  useTitle(myTurn ? t('table.yourTurnTitle', { game }) : game);
  useEffect(() => {
    if (!myTurn) return;
    playSound('turn');
    setIcon('/icon-turn.svg');
    return () => setIcon('/icon.svg');
  }, [myTurn]);
}
