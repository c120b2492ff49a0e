// What the API would refuse in every request of an agent, found as the config loads.
import { isRecord } from '../json.ts';
import type { AgentSnapshot } from './reply.ts';

type Schema = Record<string, unknown>;

const MOST = { cacheMarks: 4, strictTools: 20, optional: 24, unions: 16 };

export function* snapshotProblems(snapshot: AgentSnapshot): Generator<string> {
  const { model, params, serverTools } = snapshot;
  const thinking = asSchema(params.thinking).type;
  if (model.includes('claude-sonnet-5-6') && (thinking === 'enabled' || thinking === 'disabled')) {
    yield 'this model always thinks. Remove params.thinking, and tune it with params.output_config.effort.';
  }
  if (snapshot.context && params.context_management) yield 'give either context or params.context_management.';

  const marks =
    serverTools.filter((tool) => asSchema(tool).cache_control).length + (params.cache_control === null ? 0 : 1);
  if (marks > MOST.cacheMarks) {
    yield `it has ${marks} cache_control marks, the automatic one included. The API takes ${MOST.cacheMarks}.`;
  }
  yield* enforcementProblems(snapshot);
}

/** Strict tools and the output take a subset of JSON Schema, and share the limits of one request. */
function* enforcementProblems({ tools, outputSchema }: AgentSnapshot): Generator<string> {
  const roots = new Map(tools.filter((tool) => tool.strict).map((tool) => [`tool ${tool.name}`, tool.input_schema]));
  if (roots.size > MOST.strictTools) yield `it has ${roots.size} strict tools. The API takes ${MOST.strictTools}.`;
  if (outputSchema) roots.set("the agent's output", outputSchema);

  const counts = { optional: 0, unions: 0 };
  for (const [owner, object] of roots) {
    const root = asSchema(object);
    const unfit = `the schema of ${owner} cannot be enforced by the API`;
    if (isRecursive(root, root, [])) yield `${unfit}: it is recursive.`;
    for (const schema of descendants(root)) {
      const { type, properties, additionalProperties, required } = schema;
      // Every object is sent closed, which would leave `{}` as the one value that a record could take.
      const isOpen =
        [type].flat().includes('object') &&
        additionalProperties !== false &&
        Object.keys(asSchema(properties)).length === 0;
      if (isOpen) yield `${unfit}: an object must name its keys.`;
      if (schema.prefixItems) yield `${unfit}: it has a tuple. Use an object or an array.`;
      if (!TYPING.some((keyword) => keyword in schema)) yield `${unfit}: every value must have a type.`;
      for (const [name, property] of Object.entries(asSchema(properties))) {
        const { anyOf, oneOf, type: types } = asSchema(property);
        if (![required].flat().includes(name)) counts.optional++;
        if (anyOf || oneOf || Array.isArray(types)) counts.unions++;
      }
    }
  }
  const among = 'its strict tools and output have';
  if (counts.optional > MOST.optional)
    yield `${among} ${counts.optional} optional fields. The API takes ${MOST.optional}.`;
  if (counts.unions > MOST.unions) {
    yield `${among} ${counts.unions} fields that are unions or nullable. The API takes ${MOST.unions}.`;
  }
}

const TYPING = ['type', '$ref', 'enum', 'const', 'anyOf', 'oneOf', 'allOf'];

const asSchema = (value: unknown): Schema => (isRecord(value) ? value : {});

function children({ properties, $defs, items, anyOf, oneOf, allOf }: Schema): Schema[] {
  const named = [properties, $defs].flatMap((map) => Object.values(asSchema(map)));
  // A schema may be `true`, which has no type.
  return [...named, items, anyOf, oneOf, allOf]
    .flat()
    .filter((child) => child !== undefined)
    .map(asSchema);
}

const descendants = (schema: Schema): Schema[] => [schema, ...children(schema).flatMap(descendants)];

function isRecursive(schema: Schema, root: Schema, ancestors: Schema[]): boolean {
  if (ancestors.includes(schema)) return true;
  const path = typeof schema.$ref === 'string' && schema.$ref.split('/').slice(1);
  const target = path ? [path.reduce((parent, step) => asSchema(parent[step]), root)] : [];
  return [...children(schema), ...target].some((child) => isRecursive(child, root, [...ancestors, schema]));
}
