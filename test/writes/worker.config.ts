// A worker whose refund calls at the shop in `prepare` and again before it sends, so that a test can hold it there.
import { shopTools, supportConfig } from '../support/tools.ts';

// Its input ends when the test's process does, however that died.
process.stdin.on('end', () => process.exit(1));
process.stdin.resume().unref();

const { shopUrl, anthropic, issueRefund, config, businessKey } = JSON.parse(process.env.READBACK_TEST_SETUP ?? '{}');

const passBy = (place: string) =>
  fetch(`${shopUrl}/order`, { method: 'POST', body: JSON.stringify({ order_id: place }) }).then((reply) =>
    reply.json(),
  );

export default supportConfig(shopUrl, anthropic, {
  config,
  issueRefund: {
    ...issueRefund,
    businessKey: businessKey && (() => businessKey),
    prepare: ({ order_id }) => passBy(`preparing ${order_id}`).then(() => ({})),
    async execute(input, ctx) {
      await passBy(`sending ${input.order_id}`);
      return shopTools(shopUrl).issueRefund.execute(input, ctx);
    },
  },
});
