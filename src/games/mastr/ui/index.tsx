import type { GameUi } from 'turnhall/kit';
import type { Mastr } from '../rules/types.ts';
import { words } from '../words.ts';
import { animation } from './animation.ts';
import { SEAT_STYLES } from './class-styles.ts';
import { rules, Summary, tips } from './help.tsx';
import { Screen } from './Screen.tsx';
import './cards.css';
import './mat.css';
import './arena.css';
import './small-mat.css';
import './reference.css';

const ui: GameUi<Mastr> = { words, Screen, animation, Summary, rules, tips, seatStyle: (seat) => SEAT_STYLES[seat] };

export default ui;
