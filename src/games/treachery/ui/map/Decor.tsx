import type { ReactNode, SVGProps } from 'react';

/** A layer of the chart that a screen reader skips, because `words.board` gives the same facts as text. */
export function Decor(props: SVGProps<SVGSVGElement>): ReactNode {
  return <svg aria-hidden="true" overflow="visible" {...props} />;
}
