// What a room's chat and the lobby's have in common.

import { useQuery } from '@tanstack/react-query';
import type { FormEvent, ReactNode } from 'react';
import { t } from '../../i18n/translate.ts';
import { Button, Scroller } from '../../kit/index.ts';
import { PhraseText } from '../../kit/text/PhraseText.tsx';
import type { ChatLine } from '../../protocol/scene.ts';
import { gameCatalogueQuery } from '../api/games.ts';
import { OPTIONAL } from '../api/query.ts';
import './chat.css';

/** A bot's remark may come from an earlier game of the room, whose catalogue is then fetched. */
function LineText({ line: { phrase, text } }: { line: ChatLine }): ReactNode {
  const game = phrase && JSON.stringify(phrase).match(/"id":"([\w-]+):/)?.[1];
  const { isSuccess } = useQuery({ ...gameCatalogueQuery(game ?? ''), ...OPTIONAL, enabled: !!game });
  return phrase && (!game || isSuccess) ? <PhraseText text={phrase} /> : text;
}

export function ChatMessage({ line }: { line: ChatLine }): ReactNode {
  if (line.kind === 'notice')
    return (
      <i className="chat-notice">
        <LineText line={line} />
      </i>
    );
  return (
    <>
      <bdi className="chat-name" translate="no">
        {line.name}
      </bdi>{' '}
      {(line.kind === 'allies' || line.kind === 'onlookers' || line.kind === 'bot') && (
        <span className="th-mark">{t('chatForm.mark', { kind: line.kind })}</span>
      )}{' '}
      <bdi>
        <LineText line={line} />
      </bdi>
    </>
  );
}

/** The children come before the lines. */
export function ChatLines({ lines, children }: { lines: readonly ChatLine[]; children?: ReactNode }): ReactNode {
  return (
    <Scroller follow className="chat-lines" role="log" aria-label={t('chatForm.messages')}>
      <div>
        {children}
        {lines.map((line) => (
          <p key={line.id}>
            <ChatMessage line={line} />
          </p>
        ))}
      </div>
    </Scroller>
  );
}

interface ChatFormProps {
  text: string;
  placeholder?: string;
  onChange(text: string): void;
  /** Not called while the text is blank. */
  onSay(): void;
  /** Before the field. */
  children?: ReactNode;
}

export function ChatForm({
  text,
  placeholder = t('chatForm.placeholder'),
  onChange,
  onSay,
  children,
}: ChatFormProps): ReactNode {
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (text.trim() !== '') onSay();
  };
  return (
    <form className="chat-form" onSubmit={submit}>
      {children}
      <input
        className="th-input"
        aria-label={t('chatForm.message')}
        placeholder={placeholder}
        dir="auto"
        autoComplete="off"
        enterKeyHint="send"
        value={text}
        onChange={(event) => onChange(event.target.value)}
      />
      <Button type="submit" tone="quiet" icon="send" aria-label={t('chatForm.send')} />
    </form>
  );
}
