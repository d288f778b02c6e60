// Explanations import this on demand, which keeps Floating UI out of the home page. A table has loaded it for its tips.
export { autoUpdate, computePosition, flip, offset, shift } from '@floating-ui/react-dom';
