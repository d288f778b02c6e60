export { ChatForm, ChatLines, ChatMessage as Said } from './Chat.tsx';
