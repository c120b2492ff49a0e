import { isDeepStrictEqual } from 'node:util';
import { SetupError } from '@readback/core';
import { play } from './play.ts';
import { SCENES, type Scene } from './scenes.ts';
import { openStage } from './stage.ts';
import { heading, timeline } from './timeline.ts';

const CLOSING = `
Each status and receipt came from the ledger, whatever the model said.
The tools are in examples/returns and examples/supplier in Readback's repository.
To see them in the console: readback demo --serve`;

export async function perform(apiKey: string | undefined, scenes: Scene[] = Object.values(SCENES)): Promise<void> {
  const stage = await openStage(apiKey);
  try {
    for (const [index, scene] of scenes.entries()) {
      console.log(heading(index + 1, scene));
      if (scene.needsScript && !stage.model) {
        console.log('   Left out: this takes a scripted model.');
        continue;
      }
      const played = await play(stage, scene);
      console.log(timeline(scene, played).join('\n'));

      if (stage.model && !isDeepStrictEqual(played.ending, scene.expected)) {
        const [actual, expected] = [played.ending, scene.expected].map((ending) => JSON.stringify(ending));
        throw new Error(`Scene ${index + 1} ended as ${actual}, but should have ended as ${expected}.`);
      }
      if (played.run.status === 'failed' || played.run.status === 'service_unavailable') {
        throw new SetupError('Claude gave no usable answer, so check ANTHROPIC_API_KEY and your connection.');
      }
    }
    console.log(CLOSING);
  } finally {
    await stage.close();
  }
}
