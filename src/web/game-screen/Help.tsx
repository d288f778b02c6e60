import { type ReactNode, useState } from 'react';
import { plainText, t } from '../../i18n/translate.ts';
import { Choice, Dialog, type GameUi } from '../../kit/index.ts';
import { useTable } from '../../kit/table/context.tsx';
import { Disclosure } from '../components/Disclosure.tsx';
import './help.css';

type Section = GameUi['rules'][number];

interface HelpProps {
  name: string;
  options?: ReactNode;
  onClose(): void;
}

/** The rules, opened at the section about what is being decided now. */
export function Help({ name, options, onClose }: HelpProps): ReactNode {
  const { ui, screen } = useTable();
  const kind = (screen.decisions[0] ?? screen.waiting[0])?.kind;
  // Play goes on while somebody reads, and must not turn their page.
  const [current] = useState(() => ui.rules.find((section) => section.kinds?.includes(kind)));
  const [page, setPage] = useState(current ? 'rules' : 'summary');
  const pages = [
    { value: 'summary', label: t('screen.inShort') },
    { value: 'rules', label: t('screen.fullRules') },
    ...(options ? [{ value: 'table', label: t('screen.thisTable') }] : []),
  ];
  return (
    <Dialog title={t('screen.howToPlay', { game: name })} shape="side" className="help" onClose={onClose}>
      <div className="help-pages">
        <Choice label={t('screen.page')} value={page} options={pages} onChange={setPage} />
      </div>
      {page === 'summary' && <ui.Summary />}
      {page === 'rules' && <FullRules sections={ui.rules} current={current} />}
      {page === 'table' && options}
    </Dialog>
  );
}

export function FullRules({ sections, current }: { sections: readonly Section[]; current?: Section }): ReactNode {
  return sections.map((section) => {
    const title = plainText(section.title);
    const now = section === current;
    return (
      <Disclosure
        key={title}
        title={title}
        mark={now && t('screen.currentRule')}
        open={now}
        ref={now ? reveal : undefined}
      >
        <div className="rules-text">
          <section.Body />
        </div>
      </Disclosure>
    );
  });
}

/** Waits a frame, for the dialog to have opened. */
function reveal(section: HTMLElement | null): void {
  requestAnimationFrame(() => section?.scrollIntoView({ block: 'nearest' }));
}
