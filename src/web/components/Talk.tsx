// What a room's chat and the lobby's have in common.
import type { FormEvent, ReactNode } from 'react';
import { Button, Scroller } from '../../kit/index.ts';
import type { ChatLine } from '../../protocol/scene.ts';
import './talk.css';

const MARKS: Partial<Record<ChatLine['kind'], string>> = { allies: 'allies', onlookers: 'onlookers', bot: 'bot' };

export function Said({ line }: { line: ChatLine }): ReactNode {
  if (line.kind === 'notice') return <i className="chat-notice">{line.text}</i>;
  return (
    <>
      <bdi className="chat-name" translate="no">
        {line.name}
      </bdi>{' '}
      {MARKS[line.kind] && <span className="th-mark">{MARKS[line.kind]}</span>} <bdi>{line.text}</bdi>
    </>
  );
}

/** The children come before the lines. */
export function ChatLines({ lines, children }: { lines: readonly ChatLine[]; children?: ReactNode }): ReactNode {
  return (
    <Scroller follow className="chat-lines" role="log" aria-label="Messages">
      <div>
        {children}
        {lines.map((line) => (
          <p key={line.id}>
            <Said line={line} />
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

export function ChatForm({ text, placeholder = 'Say something', onChange, onSay, children }: ChatFormProps): ReactNode {
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (text.trim() !== '') onSay();
  };
  return (
    <form className="chat-form" onSubmit={submit}>
      {children}
      <input
        className="th-input"
        aria-label="Message"
        placeholder={placeholder}
        dir="auto"
        autoComplete="off"
        enterKeyHint="send"
        value={text}
        onChange={(event) => onChange(event.target.value)}
      />
      <Button type="submit" tone="quiet" icon="send" aria-label="Send" />
    </form>
  );
}
