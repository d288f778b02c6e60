import type { Effects } from 'turnhall/sdk';
import type { Action } from '../directives/actions.ts';
import type { Choices } from '../directives/choice-types.ts';
import type { CatanEvent } from './events.ts';
import type { Options } from './options.ts';
import type { Preset } from './preset-schema.ts';
import type { Refusal } from './refusals.ts';
import type { State } from './state.ts';
import type { View } from './view-schema.ts';

export interface Catan {
  state: State;
  options: Options;
  preset: Preset;
  action: Action;
  view: View;
  choices: Choices;
  event: CatanEvent;
  refusal: Refusal;
}

export type CatanEffects = Effects<Catan>;
export type Log = CatanEffects['log'];
