import { type ReactNode, useState } from 'react';
import { Button } from '../../kit/index.ts';
import './banner.css';

interface BannerProps {
  children: ReactNode;
  action?: ReactNode;
  /** The label of its close button. A banner covers the board, so whatever can be ignored has one. */
  decline?: string;
}

export function Banner({ children, action, decline }: BannerProps): ReactNode {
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

export function BannerButton({ onClick, children }: { onClick(): void; children: string }): ReactNode {
  return (
    <Button size="small" tone="primary" onClick={onClick}>
      {children}
    </Button>
  );
}
