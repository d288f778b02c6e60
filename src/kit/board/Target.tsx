import type { ReactNode, SVGProps } from 'react';
import { classes } from '../classes.ts';
import { useExplain } from '../controls/Explain.tsx';

export interface TargetProps extends Omit<SVGProps<SVGGElement>, 'ref' | 'onClick' | 'onKeyDown'> {
  /** What picking it does: "Attack the northern fort". */
  label: string;
  /** What glows and takes the tap: path data, or a circle. Make it about 44 px across on a phone. */
  shape: string | { cx: number; cy: number; r: number };
  /** Without it the target is only scenery, which may still `explain` itself. */
  onPick?: (() => void) | false | null;
  selected?: boolean;
  /** Switch off for something that can always be picked, such as a pile to inspect. */
  glow?: boolean;
  unavailable?: string | false | null;
  explain?: ReactNode;
}

/** A place on an SVG board that can be picked by tap or keyboard. Its `<svg>` must not have the role `img`. */
export function Target(props: TargetProps): ReactNode {
  const { label, shape, onPick, selected, glow = true, unavailable, explain, className, children, ...rest } = props;
  const { triggers, bubble, show } = useExplain(unavailable || explain);
  const pickable = Boolean(onPick) && !unavailable;
  const pick = (element: Element): void => (onPick && pickable ? onPick() : show(element));
  const outline = (name: string): ReactNode =>
    typeof shape === 'string' ? <path className={name} d={shape} /> : <circle className={name} {...shape} />;

  const common: SVGProps<SVGGElement> = { 'aria-label': label, onClick: (event) => pick(event.currentTarget) };
  const behaviour: SVGProps<SVGGElement> = onPick
    ? {
        ...common,
        role: 'button',
        tabIndex: 0,
        'aria-pressed': selected,
        'aria-disabled': unavailable ? true : undefined,
        onKeyDown(event) {
          if (event.key !== 'Enter' && event.key !== ' ') return;
          event.preventDefault();
          if (!event.repeat) pick(event.currentTarget);
        },
      }
    : { ...common, role: 'img', tabIndex: explain ? 0 : undefined };

  return (
    <g
      className={classes(
        'th-target',
        pickable && 'is-pickable',
        pickable && glow && 'is-glowing',
        selected && 'is-selected',
        className,
      )}
      {...behaviour}
      {...triggers}
      {...rest}
    >
      {children}
      {outline('th-target-halo')}
      {outline('th-target-ring')}
      {bubble}
    </g>
  );
}
