import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { causeOf, VerbclassError } from "@verbclass/core";
import { EditsFolder } from "../edits/folder.ts";
import type { SubjectOptions } from "../subject.ts";
import { LOOPBACK, newToken } from "./guards.ts";
import { routes } from "./routes.ts";
import { openWorkbench } from "./workbench.ts";

export interface Served {
  /** The address of the page, with its token. */
  readonly url: string;
  /** The folder of the edits. */
  readonly edits: string;
  close(): Promise<void>;
}

interface Places {
  store: string;
  classes: string | undefined;
  edits: string;
  port: number;
}

/** The edits and the port are checked first, since opening a large store for the first time takes a while. */
export async function listen({ store, classes, edits, port }: Places, options: SubjectOptions): Promise<Served> {
  const folder = new EditsFolder(edits);
  folder.requireWritable();
  await folder.edits();
  const server = createServer();
  await once(server.listen(port, LOOPBACK), "listening").catch((error) => {
    throw new VerbclassError(
      `cannot listen on port ${port} (${causeOf(error)})`,
      "Choose another, or --port 0 for any",
    );
  });
  async function close(): Promise<void> {
    const closed = once(server.close(), "close");
    server.closeAllConnections();
    await closed;
  }
  try {
    const { page, questions } = await openWorkbench(store, classes, folder, options);
    // The commands that the page shows name the folder, so it must exist before the first correction.
    mkdirSync(edits, { recursive: true });
    const token = newToken();
    server.on(
      "request",
      getRequestListener(routes(token, page, questions, folder).fetch, { overrideGlobalObjects: false }),
    );
    return { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?token=${token}`, edits, close };
  } catch (error) {
    await close();
    throw error;
  }
}
