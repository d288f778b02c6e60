export { Disclosure as Fold } from './Disclosure.tsx';
