// The config of the processes that tests start.
import { supportConfig } from './tools.ts';

// Its input ends when the test's process does, however that died.
process.stdin.on('end', () => process.exit(1));
process.stdin.resume().unref();

const { shopUrl, anthropic, overrides } = JSON.parse(process.env.READBACK_TEST_SETUP ?? '{}');

export default supportConfig(shopUrl, anthropic, overrides);
