import type { GameUi } from 'turnhall/kit';
import type { Catan } from '../types.ts';
import { words } from '../words/index.ts';
import { PAINTS } from './art/paint.ts';
import { rules, tips } from './help/rules.tsx';
import { Summary } from './help/Summary.tsx';
import { Screen } from './Screen.tsx';
import './board/board.css';
import './cards/cards.css';
import './dock/dock.css';
import './effects/effects.css';
import './help/help.css';
import './panels/panels.css';

const ui: GameUi<Catan> = { words, Screen, Summary, rules, tips, seatStyle: (seat) => PAINTS[seat] };

export default ui;
