import type { GameUi } from 'turnhall/kit';
import { FACTION_IDS } from '../data/index.ts';
import type { Treachery } from '../types/index.ts';
import { words } from '../words/index.ts';
import { FACTION_STYLES } from './art/emblems.ts';
import { FactionMark, SIGNS } from './art/Marks.tsx';
import { rules } from './help/rules.tsx';
import { Summary } from './help/Summary.tsx';
import { tips } from './help/tips.ts';
import { Screen } from './Screen.tsx';
import { animation } from './scenes/animations.ts';
import './art/art.css';
import './dock.css';
import './help/help.css';
import './scenes/board.css';
import './scenes/scenes.css';

const NO_FACTION_YET = { colour: '#6b5d48', emblem: SIGNS.spice };

const ui: GameUi<Treachery> = {
  words,
  Screen,
  animation,
  Summary,
  rules,
  tips,
  icons: Object.fromEntries(FACTION_IDS.map((faction) => [faction, <FactionMark key={faction} faction={faction} />])),
  seatStyle(seat, view) {
    const player = view.players.find((other) => other.seat === seat);
    return player ? FACTION_STYLES[player.faction] : NO_FACTION_YET;
  },
};

export default ui;
