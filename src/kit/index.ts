// The exports of `turnhall/kit`. The page loads its styles, `kit.css`, before any game's.

export { currentLocale, plainText, translatorOf } from '../i18n/translate.ts';
export { type EventQueue, useEventQueue } from './board/event-queue.ts';
export { PanZoom } from './board/PanZoom.tsx';
export { Target } from './board/Target.tsx';
export { classes } from './classes.ts';
export { Button } from './controls/Button.tsx';
export { Choice } from './controls/Choice.tsx';
export { Dialog } from './controls/Dialog.tsx';
export { Explain, useExplain } from './controls/Explain.tsx';
export { HoldToShow } from './controls/HoldToShow.tsx';
export { Icon, type IconName } from './controls/Icon.tsx';
export { Scroller } from './controls/Scroller.tsx';
export { Stepper } from './controls/Stepper.tsx';
export { Field, Switch } from './controls/Switch.tsx';
export type { EventAnimation, Frame, GameAnimation, Playing } from './frame-types.ts';
export { type FrameInfo, useFrame } from './frames/context.ts';
export type {
  GameUi,
  Player,
  ScreenProps,
  SeatStyle,
  Tip,
  Tutorial,
  TutorialStep,
} from './game-ui.ts';
export { Counter } from './motion/Counter.tsx';
export { Flight } from './motion/Flight.tsx';
export { Piece } from './motion/Piece.tsx';
export { useSlide } from './motion/slide.ts';
export { Card, Deck, Fan } from './pieces/Card.tsx';
export { Die } from './pieces/Die.tsx';
export type { SoundName } from './sound/effects.ts';
export type { Tune } from './sound/notes.ts';
export { playSound, useMusic } from './sound/player.ts';
export { SeatBars, SeatChart } from './table/charts.tsx';
export { useSeat } from './table/context.tsx';
export { Answers, Sheet } from './table/Dock.tsx';
export type { Material } from './table/material.ts';
export { Note } from './table/Note.tsx';
export {
  Emblem,
  PlayerName,
  PlayerPanel,
  SeatExtra,
} from './table/players.tsx';
export { SeatRing } from './table/SeatRing.tsx';
export { TableLayout } from './table/TableLayout.tsx';
export { PhraseText, richTranslatorOf } from './text/PhraseText.tsx';
export { useCompact, useTouch } from './theme/media.ts';
export { getSettings, useMotion, useSettings } from './theme/settings.ts';
export { stored, useStored } from './theme/stored.ts';
export { Primer } from './tutorial/Primer.tsx';
