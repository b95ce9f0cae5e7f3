export { detect } from 'tinyld';
