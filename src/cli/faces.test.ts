import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exports } from '../../package.json';

// These names are promises. One may be added here; none may go.
const PROMISED = {
  sdk: {
    source: 'engine',
    values: `QuickRandom cloneState counted eliminate hideDice imagineDice lastInPlay listOf messagesOf optionWords
      passTurn phrase plainText playOut randomAction searchBot seatsInPlay turnOrder who`,
    types: `Bot BotInput Decision Effects Game GameTypes LogLine MatchSetup Message Move Phrase Picture Random
      Remarks Result Seat Setup TurnOrder Viewer Words`,
  },
  kit: {
    source: 'kit',
    values: `Answers Button Card Choice Counter Deck Dialog Die Emblem Explain Fan Field Flight HoldToShow Icon Note
      PanZoom PhraseText Piece PlayerName PlayerPanel Primer Scroller SeatBars SeatChart SeatExtra SeatRing
      Sheet Stepper Switch TableLayout Target classes currentLocale getSettings plainText playSound
      richTranslatorOf stored translatorOf useCompact useEventQueue useExplain useFrame useMotion useMusic
      useSeat useSettings useSlide useStored useTouch`,
    types: `EventAnimation EventQueue Frame FrameInfo GameAnimation GameUi IconName Material Player Playing
      ScreenProps SeatStyle SoundName Tip Tune Tutorial TutorialStep`,
  },
  testing: {
    source: 'testing',
    values: 'StagedMatch botsOf checkConformance simulateMatch stage',
    types: 'ConformancePlan Twins',
  },
  client: {
    source: 'client',
    values: 'Client Refused',
    types: `ChatLine ClientOptions CommandInput NewTable Reply RoomConnection RoomOptions RoomState Scene
      TableReport`,
  },
};

const namesIn = (text: string) => text.match(/\w+/g).sort();

test('the package exports four faces, and nothing else', () => {
  expect(Object.keys(exports)).toEqual(Object.keys(PROMISED).map((face) => `./${face}`));
});

test.each(Object.entries(PROMISED))('turnhall/%s exports what it promised', async (face, { source, values, types }) => {
  expect(Object.keys(await import(`../${source}/index.ts`)).sort()).toEqual(namesIn(values));
  const listed = readFileSync(`src/${source}/index.ts`, 'utf8').replace(
    /\/\/.*|(from|import) '.*'|\b(export|type)\b/g,
    '',
  );
  expect(namesIn(listed)).toEqual(namesIn(`${values} ${types}`));
  expect(exports[`./${face}`].types).toBe(`./dist/types/${source}/index.d.ts`);
});
