import type { GameUi } from 'turnhall/kit';
import type { Quest } from '../rules/types.ts';
import { words } from '../words.ts';
import { animation } from './animation.ts';
import { rules, Summary, tips } from './help.tsx';
import { Screen } from './Screen.tsx';
import { SIDE_STYLES } from './sides.ts';
import { tutorial } from './tutorial.ts';
import './map/map.css';
import './panels.css';

const ui: GameUi<Quest> = {
  words,
  Screen,
  animation,
  Summary,
  rules,
  tips,
  tutorial,
  seatStyle: (seat) => SIDE_STYLES[seat === 0 ? 0 : 1],
};

export default ui;
