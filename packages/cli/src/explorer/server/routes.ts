// All that the server serves: the page, the answers to its questions, and the edits. No request names a file.
import * as Type from "@sinclair/typebox";
import { Errors } from "@sinclair/typebox/errors";
import { causeOf, VerbclassError } from "@verbclass/core";
import { Hono, type HonoRequest } from "hono";
import { CONDITIONS, MOST_LINES } from "../answers.ts";
import type { EditsFolder } from "../edits/folder.ts";
import { guards } from "./guards.ts";
import type { Questions } from "./questions.ts";

const word = Type.String({ minLength: 1, maxLength: 300 });
const only = { additionalProperties: false };

const QUESTION = Type.Object(
  {
    ...Object.fromEntries(["where", ...CONDITIONS].map((name) => [name, Type.Optional(word)])),
    verb: word,
    sample: Type.Optional(Type.Integer({ minimum: 1, maximum: MOST_LINES })),
    seed: Type.Optional(Type.Integer({ minimum: 0 })),
  },
  only,
);

const value = Type.Union([Type.String(), Type.Null()]);
const change = Type.Tuple([Type.String({ pattern: '^\\["' }), value, value]);
const step = Type.Object({ description: Type.String(), changes: Type.Array(change) }, only);
const EDIT = Type.Object(
  { action: Type.Union([step, Type.Literal("undo"), Type.Literal("redo"), Type.Literal("seen")]) },
  only,
);

async function bodyOf<Schema extends Type.TSchema>(request: HonoRequest, schema: Schema): Promise<Type.Static<Schema>> {
  const body = await request.json().catch(() => undefined);
  const fault = Errors(schema, body).First();
  if (!fault) return body;
  throw new VerbclassError(`the request is not valid at ${fault.path || "/"}`, fault.message);
}

export function routes(token: string, page: string, questions: Questions, folder: EditsFolder): Hono {
  const app = new Hono();
  app.use(...guards(token));
  app.get("/", (context) => context.html(page));
  app.post("/edits", async (context) => context.json(await folder.standing()));
  app.post("/edit", async (context) => context.json(await folder.perform((await bodyOf(context.req, EDIT)).action)));
  for (const [name, answer] of Object.entries(questions)) {
    app.post(`/${name}`, async (context) => context.json(await answer(await bodyOf(context.req, QUESTION))));
  }
  app.onError((error, context) => context.text(causeOf(error), error instanceof VerbclassError ? 400 : 500));
  return app;
}
