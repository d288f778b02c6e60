import { type ReactNode, useState } from 'react';
import { Button, Choice, Dialog, Switch } from 'turnhall/kit';
import { BG, type Faction, LEADERS_OF } from '../../data/index.ts';
import type { Atom, Question, TruthtranceChoices, View } from '../../types.ts';
import { questionText } from '../../words/questions.ts';
import { useScreen } from '../context.ts';
import { Act, FactionOptions, Options } from '../controls.tsx';
import { AtomEditor } from './AtomEditor.tsx';
import { type DialogProps, NOT_NOW, useLatest } from './latest.ts';

const MOST_PARTS = 4;

interface Topic {
  name: string;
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
  const rows: [Topic['family'], string, Atom, boolean?][] = [
    ['fact', 'Their cards', { ask: 'holds', card: 'shield', atLeast: 1 }],
    ['fact', 'Their spice', { ask: 'spiceAtLeast', amount: 5 }],
    ['fact', 'A traitor', { ask: 'hasTraitor', leader: LEADERS_OF[me][0] }],
    ['fact', 'A faction’s traitors', { ask: 'hasTraitorFrom', faction: me }],
    ['fact', 'Predicted faction', { ask: 'predictedFaction', faction: me }, target === BG],
    ['fact', 'Predicted turn', { ask: 'predictedTurnAtMost', turn: view.turn }, target === BG],
    ['plan', 'Battle leader', { ask: 'leaderIs', leader: LEADERS_OF[target][0] }],
    ['plan', 'Battle weapon', { ask: 'weaponIs', kind: 'poison' }],
    ['plan', 'Battle defense', { ask: 'defenseIs', kind: 'shield' }],
    ['plan', 'Battle dial', { ask: 'dialAtLeast', dial: 3 }],
    ['plan', 'Battle support', { ask: 'supportAtLeast', amount: 1 }, advanced],
    ['plan', 'Kwisatz Haderach', { ask: 'usesKwisatzHaderach' }, advanced && target === 'atreides'],
    ['shipment', 'Their shipment', { ask: 'shipsTo', territory: 'arrakeen', atLeast: 1 }],
    ['text', 'In my own words', { ask: 'text', text: '' }, open.text],
  ];
  return rows
    .filter(([family, , , fits = true]) => fits && open[family === 'text' ? 'fact' : family].includes(target))
    .map(([family, name, atom]) => ({ family, name, atom }));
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
      title="Truthtrance"
      onClose={onClose}
      footer={
        <>
          {question && <p className="treachery-question">{questionText(question)}</p>}
          <Act
            action={
              !choices?.free.truthtrance
                ? NOT_NOW
                : target && question
                  ? { type: 'truthtrance', target, question }
                  : 'Make your question first'
            }
            onDone={onClose}
          >
            Ask
          </Act>
        </>
      }
    >
      <div className="th-stack">
        <p className="th-hint">
          Ask one faction a yes-or-no question. Everyone hears the answer, and the rules keep it true.
        </p>
        <FactionOptions label="Whom to ask" options={open.fact} value={target} onChange={startWith} />
        {settled.length > 0 && (
          <div className="th-row">
            <Choice<'and' | 'or'>
              label="How the parts join"
              value={joiner}
              options={[
                { value: 'and', label: 'All parts true' },
                { value: 'or', label: 'Any part true' },
              ]}
              onChange={setJoiner}
            />
            <Button size="small" onClick={() => startWith(target)}>
              Start again
            </Button>
          </div>
        )}
        {target && <h3>{settled.length > 0 ? 'And about what else?' : 'About what?'}</h3>}
        <Options
          label="Topic"
          options={topics.map(({ name }) => name)}
          value={part?.name}
          show={String}
          onChange={(name) =>
            setPart(topics.map((topic) => ({ ...topic, negated: false })).find((topic) => topic.name === name))
          }
        />
        {target && part && (
          <div className="treachery-slip th-stack">
            <AtomEditor atom={part.atom} target={target} onChange={(atom) => setPart({ ...part, atom })} />
            {part.family !== 'text' && (
              <Switch
                label="Ask the opposite"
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
                Add another part
              </Button>
            )}
          </div>
        )}
      </div>
    </Dialog>
  );
}
