import type { GameUi } from 'turnhall/kit';
import { RESOURCES } from '../rules/components/names.ts';
import type { Catan } from '../rules/state/types.ts';
import { words } from '../words/index.ts';
import { PAINTS } from './art/paint.ts';
import { Chip } from './cards/faces.tsx';
import { animation } from './effects/animation.ts';
import { rules, tips } from './help/rules.tsx';
import { Summary } from './help/Summary.tsx';
import { Screen } from './Screen.tsx';
import './board/board.css';
import './cards/cards.css';
import './dock/dock.css';
import './effects/effects.css';
import './ending/ending.css';
import './help/help.css';
import './panels/panels.css';

const icons = Object.fromEntries(RESOURCES.map((resource) => [resource, <Chip key={resource} face={resource} />]));

const ui: GameUi<Catan> = { words, Screen, animation, Summary, rules, tips, icons, seatStyle: (seat) => PAINTS[seat] };

export default ui;
