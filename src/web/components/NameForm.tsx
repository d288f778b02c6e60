export { ensureNamed, NameForm } from '../sign-in/NameForm.tsx';
