export { Banner as News, BannerButton as Answer } from './Banner.tsx';
