export { type HttpOptions, startHttp } from './server.ts';
