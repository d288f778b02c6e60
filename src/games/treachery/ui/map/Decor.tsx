import type { ReactNode, SVGProps } from 'react';

/** A layer of the chart that a screen reader skips, because the board's own words tell the same. */
export function Decor(props: SVGProps<SVGSVGElement>): ReactNode {
  return <svg aria-hidden="true" overflow="visible" {...props} />;
}
