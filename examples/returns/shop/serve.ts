import { startShop } from './shop.ts';

const { PORT = '4101', DATA_FILE = '.cache/shop.json' } = process.env;
const { url } = await startShop({ port: Number(PORT), file: DATA_FILE });
console.log(`The shop is at ${url}, and keeps its data in ${DATA_FILE}.`);
