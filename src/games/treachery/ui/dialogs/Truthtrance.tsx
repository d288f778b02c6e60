import { type ReactNode, useState } from 'react';
import { Button, Choice, Dialog, plainText, Switch } from 'turnhall/kit';
import { BG, type Faction, LEADERS_OF } from '../../data/index.ts';
import type { Atom, Question, TruthtranceChoices, View } from '../../types/index.ts';
import { questionText } from '../../words/questions.ts';
import { useScreen } from '../context.ts';
import { Act, FactionOptions, Options } from '../controls.tsx';
import { t } from '../text.ts';
import { AtomEditor } from './AtomEditor.tsx';
import { type DialogProps, useLatest } from './latest.ts';

const MOST_PARTS = 4;

interface Topic {
  /** The parts of one question all come from one family. */
  family: 'fact' | 'plan' | 'shipment' | 'text';
  atom: Atom;
}

interface Part extends Topic {
  negated: boolean;
}

function topicsFor(target: Faction, open: TruthtranceChoices, view: View): Topic[] {
  const me = view.me ?? target;
  const { advanced } = view.options;
  const rows: [Topic['family'], Atom, boolean?][] = [
    ['fact', { ask: 'holds', card: 'shield', atLeast: 1 }],
    ['fact', { ask: 'spiceAtLeast', amount: 5 }],
    ['fact', { ask: 'hasTraitor', leader: LEADERS_OF[me][0] }],
    ['fact', { ask: 'hasTraitorFrom', faction: me }],
    ['fact', { ask: 'predictedFaction', faction: me }, target === BG],
    ['fact', { ask: 'predictedTurnAtMost', turn: view.turn }, target === BG],
    ['plan', { ask: 'leaderIs', leader: LEADERS_OF[target][0] }],
    ['plan', { ask: 'weaponIs', kind: 'poison' }],
    ['plan', { ask: 'defenseIs', kind: 'shield' }],
    ['plan', { ask: 'dialAtLeast', dial: 3 }],
    ['plan', { ask: 'supportAtLeast', amount: 1 }, advanced],
    ['plan', { ask: 'usesKwisatzHaderach' }, advanced && target === 'atreides'],
    ['shipment', { ask: 'shipsTo', territory: 'arrakeen', atLeast: 1 }],
    ['text', { ask: 'text', text: '' }, open.text],
  ];
  return rows
    .filter(([family, , fits = true]) => fits && open[family === 'text' ? 'fact' : family].includes(target))
    .map(([family, atom]) => ({ family, atom }));
}

function questionOf(parts: Part[], joiner: 'and' | 'or'): Question {
  const of = parts.map(({ atom, negated }): Question => (negated ? { ask: 'not', of: atom } : atom));
  return of.length === 1 ? of[0] : { ask: joiner, of };
}

export function Truthtrance({ onClose }: DialogProps): ReactNode {
  const { view, choices } = useScreen();
  const open = useLatest(choices?.free.truthtrance);
  const [target, setTarget] = useState<Faction>();
  const [settled, setSettled] = useState<Part[]>([]);
  const [part, setPart] = useState<Part>();
  const [joiner, setJoiner] = useState<'and' | 'or'>('and');
  if (!open) return null;

  const topics = target
    ? topicsFor(target, open, view).filter(({ family }) => family === (settled[0]?.family ?? family))
    : [];
  const parts = part ? [...settled, part] : settled;
  const question =
    parts.length > 0 && !(part?.atom.ask === 'text' && !part.atom.text.trim()) && questionOf(parts, joiner);

  function startWith(faction: Faction | undefined): void {
    setTarget(faction);
    setSettled([]);
    setPart(undefined);
  }

  return (
    <Dialog
      title={t('truthtrance.truthtrance')}
      onClose={onClose}
      footer={
        <>
          {question && <p className="treachery-question">{plainText(questionText(question))}</p>}
          <Act
            action={
              !choices?.free.truthtrance
                ? t('screen.notNow')
                : target && question
                  ? { type: 'truthtrance', target, question }
                  : t('truthtrance.makeYourQuestion')
            }
            onDone={onClose}
          >
            {t('truthtrance.ask')}
          </Act>
        </>
      }
    >
      <div className="th-stack">
        <p className="th-hint">{t('truthtrance.askOneFaction')}</p>
        <FactionOptions label={t('truthtrance.whomToAsk')} options={open.fact} value={target} onChange={startWith} />
        {settled.length > 0 && (
          <div className="th-row">
            <Choice<'and' | 'or'>
              label={t('truthtrance.howPartsJoin')}
              value={joiner}
              options={[
                { value: 'and', label: t('truthtrance.allPartsTrue') },
                { value: 'or', label: t('truthtrance.anyPartTrue') },
              ]}
              onChange={setJoiner}
            />
            <Button size="small" onClick={() => startWith(target)}>
              {t('truthtrance.startAgain')}
            </Button>
          </div>
        )}
        {target && <h3>{settled.length > 0 ? t('truthtrance.andAboutWhat') : t('truthtrance.aboutWhat')}</h3>}
        <Options
          label={t('truthtrance.topic')}
          options={topics.map(({ atom }) => atom.ask)}
          value={part?.atom.ask}
          show={(ask) => t(`truthtrance.topic.${ask}`)}
          onChange={(ask) =>
            setPart(topics.map((topic) => ({ ...topic, negated: false })).find((topic) => topic.atom.ask === ask))
          }
        />
        {target && part && (
          <div className="treachery-slip th-stack">
            <AtomEditor atom={part.atom} target={target} onChange={(atom) => setPart({ ...part, atom })} />
            {part.family !== 'text' && (
              <Switch
                label={t('truthtrance.askOpposite')}
                checked={part.negated}
                onChange={(negated) => setPart({ ...part, negated })}
              />
            )}
            {part.family !== 'text' && parts.length < MOST_PARTS && (
              <Button
                size="small"
                icon="plus"
                onClick={() => {
                  setSettled(parts);
                  setPart(undefined);
                }}
              >
                {t('truthtrance.addAnotherPart')}
              </Button>
            )}
          </div>
        )}
      </div>
    </Dialog>
  );
}
