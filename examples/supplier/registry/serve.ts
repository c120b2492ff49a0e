import { startRegistry } from './registry.ts';

const { PORT = '4102', DATA_FILE = '.cache/registry.json' } = process.env;
const { url } = await startRegistry({ port: Number(PORT), file: DATA_FILE });
console.log(`The registry is at ${url}, and keeps its data in ${DATA_FILE}.`);
