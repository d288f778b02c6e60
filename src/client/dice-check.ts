import type { Game, Seat } from '../engine/game.ts';
import { canonicalJson, isRecord } from '../engine/json.ts';
import { type MatchFile, RefusedAction } from '../engine/match-file.ts';
import { hashOf } from '../engine/proof.ts';
import { Refused } from '../engine/refused.ts';
import { Timeline } from '../engine/timeline.ts';
import { counted } from '../i18n/phrase.ts';
import type { GameEvent } from '../protocol/scene.ts';
import type { KeptPledge } from './pledges.ts';

type Proof = NonNullable<MatchFile['proof']>;

export interface Finding {
  /** `open` is something that this page cannot vouch for either way. */
  status: 'holds' | 'open' | 'fails';
  text: string;
}

/** What this page knows for itself, against which the host's file is held. */
export interface Witness {
  kept: KeptPledge | null;
  /** The events that it was shown at the table. */
  shown?: { seat: Seat | null; events: readonly GameEvent[] };
}

const holds = (text: string): Finding => ({ status: 'holds', text });
const open = (text: string): Finding => ({ status: 'open', text });
const fails = (text: string): Finding => ({ status: 'fails', text });

/** Plays a match again from its seed, and says in plain words what that proves. */
export function checkDice(game: Game, file: MatchFile, { kept, shown }: Witness): Finding[] {
  let timeline: Timeline;
  try {
    timeline = new Timeline(game, file);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return [fails(error instanceof RefusedAction ? error.placed : error.message)];
  }
  const findings = [
    holds(
      `This browser played the match again from its seed: ${counted(timeline.length, 'move')}, all by the rules${file.result ? ', with the same result' : ''}.`,
    ),
  ];
  if (shown) {
    const events = timeline.eventsAt(timeline.length, shown.seat);
    findings.push(
      canonicalJson(events) === canonicalJson(shown.events)
        ? holds('Every roll and card came out as this page showed it.')
        : fails('The match in the file is not the one that this page showed.'),
    );
  }
  if (!file.proof)
    return [
      ...findings,
      open('The seed was chosen in advance, as in a staged or simulated match, so nothing shows that it was fair.'),
    ];
  const pledged = kept ? [...againstPledge(file.proof, kept), ...againstTerms(file, kept, shown)] : withoutPledge();
  return [...findings, ...pledged, ...publicSeed(file.proof), ...fixedInAdvance(file)];
}

function withoutPledge(): Finding[] {
  return [
    holds('The seed follows from a secret that fits the file’s commitment.'),
    open(
      'This browser kept nothing from before the start, so it cannot tell when that secret was chosen. A player’s own browser can.',
    ),
  ];
}

function againstPledge(proof: Proof, kept: KeptPledge): Finding[] {
  if (proof.commitment !== kept.commitment)
    return [fails('The host’s secret does not fit the commitment that this browser saw before the start.')];
  const committed = holds('The host’s secret fits the commitment that this browser saw before the start.');
  const { pledges } = kept;
  if (!pledges || proof.values.every(({ value }) => value !== kept.value))
    return [
      committed,
      open(
        'This browser’s random value is not in the seed, most likely because it came too late. So it cannot rule out that the host knew the dice beforehand.',
      ),
    ];

  // A host that could add, change or reorder values after seeing ours could try seeds until it liked one.
  const asPledged = proof.values.every(
    ({ seat, value }, index, all) => hashOf(value) === pledges[seat] && seat > (all[index - 1]?.seat ?? -1),
  );
  if (!asPledged) return [committed, fails('The seed holds a value that was not pledged before the start.')];
  const added = holds(
    'The seed holds a random value from this browser, which the host saw only when all the rest was fixed.',
  );
  const missing = pledges.filter(Boolean).length - proof.values.length;
  if (missing === 0) return [committed, added];
  return [
    committed,
    added,
    open(
      `The seed lacks ${counted(missing, 'pledged value')}. A slow connection does that, but it also lets a host choose among ${2 ** missing} seeds.`,
    ),
  ];
}

function againstTerms(file: MatchFile, { terms, afterFalseStart }: KeptPledge, shown: Witness['shown']): Finding[] {
  if (!terms) return [];
  const played = [file.game, file.seats, file.options ?? {}, shown?.seat ?? terms.seat];
  if (canonicalJson(played) !== canonicalJson([terms.game, terms.seats, terms.options, terms.seat]))
    return [fails('The game, its options or the seats were changed after this browser gave its value.')];
  if ((file.proof?.version ?? 1) !== terms.proofVersion)
    return [open('The host made the seed in an older way than this browser expected, so it had two to choose from.')];
  if (!afterFalseStart) return [];
  return [
    open(
      'This browser gave a value to the room’s previous table and never saw it start. A lost connection does that, but it also lets a host try again for a better seed.',
    ),
  ];
}

function publicSeed({ version = 1, values }: Proof): Finding[] {
  if (version > 1 || values.length > 0) return [];
  return [open('In this older match the seed was the commitment itself, so anybody could have worked out the cards.')];
}

function fixedInAdvance({ forks, dice, preset }: MatchFile): Finding[] {
  const findings: Finding[] = [];
  const fork = forks?.at(-1);
  if (fork)
    findings.push(
      open(`Play went on from an earlier match. The deal and the first ${counted(fork.at, 'move')} are not covered.`),
    );
  else if (dice?.length || (isRecord(preset) && Object.keys(preset).length > 0))
    findings.push(open('The table was staged: some dice or cards were fixed in advance.'));
  return findings;
}
