import { type ReactNode, useLayoutEffect, useState } from 'react';
import { attempt } from '../site/Toasts.tsx';
import './files.css';

const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

/** A match file may be dropped on any page. What reads it is fetched only then. */
export function DropTarget(): ReactNode {
  const [hovering, setHovering] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void =>
      document.addEventListener(type, (event) => carriesFiles(event) && handle(event), { signal: listening.signal });
    on('dragover', (event) => {
      event.preventDefault();
      setHovering(true);
    });
    on('dragleave', (event) => setHovering(event.relatedTarget !== null));
    on('drop', (event) => {
      event.preventDefault();
      setHovering(false);
      const file = event.dataTransfer?.files[0];
      if (file) attempt(import('./kept-files.ts').then(({ openFile }) => openFile(file)));
    });
    return () => listening.abort();
  }, []);
  return (
    hovering && (
      <div className="drop-veil">
        <p>Drop a match file to replay it</p>
      </div>
    )
  );
}
