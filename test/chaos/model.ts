import {
  failure,
  type ScriptedModel,
  startScriptedModel,
  text,
  thinking,
  toolUse,
} from '../../packages/testing/src/index.ts';
import { counter, type Dice } from './dice.ts';
import { taskAt } from './tasks.ts';

const REPLIES = { whole: 92, overloaded: 3, overloaded_error: 1, close: 1, drop: 2, hang: 1 };

/** Its thinking is signed, so it also refuses a history whose bytes changed between turns. */
export async function startModel(dice: Dice): Promise<ScriptedModel> {
  const nth = counter();
  const model = await startScriptedModel({ retainRequests: false });
  return model.otherwise(({ messages }) => {
    const task = taskAt(dice, Number(JSON.stringify(messages[0]).match(/task-(\d+)/)?.[1]));
    const turn = messages.filter(({ role }) => role === 'assistant').length;
    const blocks = task.turns[turn]?.map(([tool, input]) => toolUse(tool, input)) ?? [text('All of it is done.')];
    const content = [thinking(`Turn ${turn}.`), ...blocks];

    const label = `${task.name}/turn-${turn}`;
    const reply = dice.pick(`${label}/${nth(label)}`, REPLIES);
    if (reply === 'overloaded') return failure(529, 'overloaded_error');
    return reply === 'whole' ? { content } : { content, breakWith: reply };
  });
}
