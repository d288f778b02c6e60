import type { GameUi } from 'turnhall/kit';
import type { Avalon } from '../rules/types.ts';
import { words } from '../words.ts';
import { SEAT_STYLES } from './art/seat-styles.ts';
import { rules, Summary, tips } from './help.tsx';
import { Screen } from './Screen.tsx';
import './pieces.css';
import './board.css';
import './seats.css';
import './reveal.css';
import './panels.css';

const ui: GameUi<Avalon> = { words, Screen, Summary, rules, tips, seatStyle: (seat) => SEAT_STYLES[seat] };

export default ui;
