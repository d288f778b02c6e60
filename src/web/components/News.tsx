import { type ReactNode, useState } from 'react';
import { Button } from '../../kit/index.ts';
import '../room/play/table-tools.css';

interface NewsProps {
  children: ReactNode;
  action?: ReactNode;
  /** Names the button that puts it away. It lies over the board, so whatever can be ignored has one. */
  decline?: string;
}

export function News({ children, action, decline }: NewsProps): ReactNode {
  const [declined, setDeclined] = useState(false);
  if (declined) return null;
  return (
    <div className="banner table-news" role="status">
      <p>{children}</p>
      {action}
      {decline && (
        <Button
          tone="quiet"
          size="small"
          icon="close"
          aria-label={decline}
          explain={decline}
          onClick={() => setDeclined(true)}
        />
      )}
    </div>
  );
}

export function Answer({ onClick, children }: { onClick(): void; children: string }): ReactNode {
  return (
    <Button size="small" tone="primary" onClick={onClick}>
      {children}
    </Button>
  );
}
