import type { GameUi } from 'turnhall/kit';
import type { Avalon } from '../rules/types.ts';
import { words } from '../words.ts';
import { HERALDRY } from './art/heraldry.ts';
import { rules, Summary, tips } from './help.tsx';
import { Screen } from './Screen.tsx';
import './pieces.css';
import './board.css';
import './knights.css';
import './reveal.css';
import './panels.css';

const ui: GameUi<Avalon> = { words, Screen, Summary, rules, tips, seatStyle: (seat) => HERALDRY[seat] };

export default ui;
