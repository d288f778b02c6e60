import type { Game, Seat } from '../engine/game.ts';
import { canonicalJson, isRecord } from '../engine/json.ts';
import { type MatchFile, RefusedAction } from '../engine/match-file.ts';
import { hashOf } from '../engine/proof.ts';
import { Refused } from '../engine/refused.ts';
import { Timeline } from '../engine/timeline.ts';
import { msg } from '../i18n/messages.ts';
import type { Phrase } from '../i18n/phrase.ts';
import type { GameEvent } from '../protocol/scene.ts';
import { type KeptPledge, keptPledge, type PledgeStorage } from './pledges.ts';

type Proof = NonNullable<MatchFile['proof']>;

export interface Finding {
  /** `open` is something that this page cannot vouch for either way. */
  status: 'holds' | 'open' | 'fails';
  phrase: Phrase;
}

/** What this page knows for itself, to compare with the host's file. */
export interface LocalEvidence {
  kept: KeptPledge | null;
  /** The events that it was shown at the table. */
  shown?: { seat: Seat | null; events: readonly GameEvent[] };
}

const holds = (phrase: Phrase): Finding => ({ status: 'holds', phrase });
const open = (phrase: Phrase): Finding => ({ status: 'open', phrase });
const fails = (phrase: Phrase): Finding => ({ status: 'fails', phrase });

/** The pledge that this browser kept for a match whose table is unknown, as when a saved file is opened. */
export function pledgeForFile(
  storage: PledgeStorage,
  keys: readonly string[],
  { proof }: MatchFile,
): KeptPledge | null {
  if (!proof) return null;
  // A pledge's key ends in its table's id. Its value also finds it, so that a changed commitment is caught.
  const pledges = keys.map((key) => keptPledge(storage, key.slice(key.lastIndexOf('.') + 1)));
  const isOwn = (kept: KeptPledge | null): boolean =>
    kept !== null && (kept.commitment === proof.commitment || proof.values.some(({ value }) => value === kept.value));
  return pledges.find(isOwn) ?? null;
}

/** Plays a match again from its seed, and says what that proves. */
export function checkDice(game: Game, file: MatchFile, { kept, shown }: LocalEvidence): Finding[] {
  let timeline: Timeline;
  try {
    timeline = new Timeline(game, file);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return [fails(error instanceof RefusedAction ? error.placed : error.text)];
  }
  const findings = [holds(msg('finding.replayed', { moves: timeline.length, hasResult: !!file.result }))];
  if (shown) {
    const events = timeline.eventsAt(timeline.length, shown.seat);
    findings.push(
      canonicalJson(events) === canonicalJson(shown.events)
        ? holds(msg('finding.sameEvents'))
        : fails(msg('finding.otherEvents')),
    );
  }
  if (!file.proof) return [...findings, open(msg('finding.noProof'))];
  const pledged = kept ? [...againstPledge(file.proof, kept), ...againstTerms(file, kept, shown)] : withoutPledge();
  return [...findings, ...pledged, ...publicSeed(file.proof), ...fixedInAdvance(file)];
}

function withoutPledge(): Finding[] {
  return [holds(msg('finding.fitsFile')), open(msg('finding.nothingKept'))];
}

function againstPledge(proof: Proof, kept: KeptPledge): Finding[] {
  if (proof.commitment !== kept.commitment) return [fails(msg('finding.commitmentBroken'))];
  const committed = holds(msg('finding.commitmentKept'));
  const { pledges } = kept;
  if (!pledges || proof.values.every(({ value }) => value !== kept.value))
    return [committed, open(msg('finding.valueLeftOut'))];

  // A host that could add, change or reorder values after seeing ours could try seeds until it liked one.
  const asPledged = proof.values.every(
    ({ seat, value }, index, all) => hashOf(value) === pledges[seat] && seat > (all[index - 1]?.seat ?? -1),
  );
  if (!asPledged) return [committed, fails(msg('finding.valueNotPledged'))];
  const added = holds(msg('finding.valueInSeed'));
  const missing = pledges.filter(Boolean).length - proof.values.length;
  if (missing === 0) return [committed, added];
  return [committed, added, open(msg('finding.valuesMissing', { missing, seeds: 2 ** missing }))];
}

function againstTerms(
  file: MatchFile,
  { terms, afterFalseStart }: KeptPledge,
  shown: LocalEvidence['shown'],
): Finding[] {
  if (!terms) return [];
  const played = [file.game, file.seats, file.options ?? {}, shown?.seat ?? terms.seat];
  if (canonicalJson(played) !== canonicalJson([terms.game, terms.seats, terms.options, terms.seat]))
    return [fails(msg('finding.termsChanged'))];
  if ((file.proof?.version ?? 1) !== terms.proofVersion) return [open(msg('finding.olderProof'))];
  if (!afterFalseStart) return [];
  return [open(msg('finding.falseStart'))];
}

function publicSeed({ version = 1, values }: Proof): Finding[] {
  if (version > 1 || values.length > 0) return [];
  return [open(msg('finding.publicSeed'))];
}

function fixedInAdvance({ forks, dice, preset }: MatchFile): Finding[] {
  const findings: Finding[] = [];
  const fork = forks?.at(-1);
  if (fork) findings.push(open(msg('finding.forked', { moves: fork.at })));
  else if (dice?.length || (isRecord(preset) && Object.keys(preset).length > 0))
    findings.push(open(msg('finding.staged')));
  return findings;
}
