import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exports } from '../../package.json';

// These names are promises. One may be added here; none may go.
const PROMISED = {
  sdk: {
    source: 'engine',
    values: 'QuickRandom counted listOf phrase plainText playOut randomAction searchBot who',
    types: `Bot BotInput Decision Effects Game GameTypes LogLine MatchSetup Move Phrase Picture Random Remarks Result
      Seat Setup Viewer Words`,
  },
  kit: {
    source: 'kit',
    values: `Button Card Choice Deck Dialog Die Emblem Explain Fan Field HoldToShow Icon PanZoom PhraseText PlayerName
      PlayerPanel Primer Scroller SeatExtra Stepper Switch TableLayout Target classes playSound useCompact useEventQueue
      useExplain useMotion useMusic useSeat useSettings useTouch`,
    types: 'EventQueue GameUi IconName Player ScreenProps SeatStyle SoundName Tip Tune Tutorial TutorialStep',
  },
  testing: {
    source: 'testing',
    values: 'StagedMatch botsOf checkConformance simulateMatch stage',
    types: 'ConformancePlan Twins',
  },
  client: {
    source: 'client',
    values: 'Client Refused',
    types: 'ChatLine ClientOptions CommandInput NewTable Reply RoomConnection RoomOptions RoomState Scene TableReport',
  },
};

const namesIn = (text: string) => text.match(/\w+/g).sort();

test('the package exports four faces, and nothing else', () => {
  expect(Object.keys(exports)).toEqual(Object.keys(PROMISED).map((face) => `./${face}`));
});

test.each(Object.entries(PROMISED))('turnhall/%s exports what it promised', async (face, { source, values, types }) => {
  expect(Object.keys(await import(`../${source}/index.ts`)).sort()).toEqual(namesIn(values));
  const listed = readFileSync(`src/${source}/index.ts`, 'utf8').replace(/\/\/.*|from '.*'|\b(export|type)\b/g, '');
  expect(namesIn(listed)).toEqual(namesIn(`${values} ${types}`));
  expect(exports[`./${face}`].types).toBe(`./dist/types/${source}/index.d.ts`);
});
