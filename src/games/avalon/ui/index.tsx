import type { GameUi } from 'turnhall/kit';
import type { Avalon } from '../rules/types.ts';
import { words } from '../words.ts';
import { animation } from './animation.ts';
import { SEAT_STYLES } from './art/seat-styles.ts';
import { rules, Summary, tips } from './help.tsx';
import { Screen } from './Screen.tsx';
import './pieces.css';
import './board.css';
import './seats.css';
import './reveal.css';
import './small-board.css';
import './night.css';
import './panels.css';

const ui: GameUi<Avalon> = { words, Screen, animation, Summary, rules, tips, seatStyle: (seat) => SEAT_STYLES[seat] };

export default ui;
