import { type ReactNode, useState } from 'react';
import { Choice, Dialog, type GameUi } from '../../kit/index.ts';
import { useTable } from '../../kit/table/context.tsx';
import './help.css';

interface HelpProps {
  name: string;
  options?: ReactNode;
  onClose(): void;
}

/** The rules, opened at the section about what is being decided now. */
export function Help({ name, options, onClose }: HelpProps): ReactNode {
  const { ui, screen } = useTable();
  const kind = (screen.decisions[0] ?? screen.waiting[0])?.kind;
  return <Rules {...{ name, ui, kind, options, onClose }} />;
}

export function Rules({
  name,
  ui,
  kind,
  options,
  onClose,
}: HelpProps & { ui: GameUi; kind?: string }): ReactNode {
  // Play goes on while somebody reads, and must not turn their page.
  const [current] = useState(() =>
    ui.rules.find((section) => kind && section.kinds?.includes(kind)),
  );
  const [page, setPage] = useState(current ? 'rules' : 'summary');
  const pages = [
    { value: 'summary', label: 'In short' },
    { value: 'rules', label: 'Full rules' },
    ...(options ? [{ value: 'table', label: 'This table' }] : []),
  ];
  return (
    <Dialog
      title={`How to play ${name}`}
      shape="side"
      className="help"
      onClose={onClose}
    >
      <div className="help-pages">
        <Choice label="Page" value={page} options={pages} onChange={setPage} />
      </div>
      {page === 'summary' && <ui.Summary />}
      {page === 'table' && options}
      {page === 'rules' &&
        ui.rules.map((section) => (
          <details
            key={section.title}
            className="help-section"
            open={section === current}
            ref={section === current ? reveal : undefined}
          >
            <summary>
              <h3>{section.title}</h3>
              {section === current && <span className="th-mark">now</span>}
            </summary>
            <div className="help-body">
              <section.Body />
            </div>
          </details>
        ))}
    </Dialog>
  );
}

/** Waits a frame, for the dialog to have opened. */
function reveal(section: HTMLElement | null): void {
  requestAnimationFrame(() => section?.scrollIntoView({ block: 'nearest' }));
}
