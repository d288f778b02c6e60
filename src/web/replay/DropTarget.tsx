import { type ReactNode, useLayoutEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { t } from '../../i18n/translate.ts';
import { attempt } from '../components/Toasts.tsx';
import './files.css';

const TABLE_PATH = /^\/(r|d|tv|learn)\//i;
/** A match file has no type, or one for JSON, text or an archive, as the system pleases. */
const MEDIA_TYPE = /^(image|video|audio)\/|\/pdf$/;

const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

/** Text or a link that is dropped in a field is typed there. */
function isTyping(event: DragEvent): boolean {
  return !carriesFiles(event) && event.target instanceof Element && event.target.matches(':read-write');
}

async function open(file: File, atTable: boolean): Promise<void> {
  if (atTable) throw new Error(t('replay.dropAtTable'));
  if (MEDIA_TYPE.test(file.type)) throw new Error(t('replay.dropWrongType'));
  const { openFile } = await import('./match-files/opened-files.ts');
  await openFile(file);
}

/**
 * A match file may be dropped on any page but a table. What reads it is fetched only then.
 * Nothing else that is dropped leaves the page, though a browser by itself would go to a link or a picture.
 */
export function DropTarget(): ReactNode {
  const [hovering, setHovering] = useState(false);
  const atTable = TABLE_PATH.test(useLocation()[0]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void =>
      document.addEventListener(type, (event) => isTyping(event) || handle(event), { signal: listening.signal });
    on('dragover', (event) => {
      event.preventDefault();
      setHovering(carriesFiles(event));
    });
    on('dragleave', (event) => setHovering(carriesFiles(event) && event.relatedTarget !== null));
    on('drop', (event) => {
      event.preventDefault();
      setHovering(false);
      const file = event.dataTransfer?.files[0];
      if (file) attempt(open(file, atTable));
    });
    return () => listening.abort();
  }, [atTable]);
  return (
    hovering &&
    !atTable && (
      <div className="drop-overlay">
        <p>{t('replay.dropHere')}</p>
      </div>
    )
  );
}
