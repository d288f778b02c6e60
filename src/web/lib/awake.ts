export { useWakeLock as useAwakeScreen } from './wake-lock.ts';
