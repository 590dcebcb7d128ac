// A corpus is often licensed, so the server answers no one but the person who started it.
import { randomBytes, timingSafeEqual } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";

/** Other machines cannot reach this address. */
export const LOOPBACK = "127.0.0.1";

/** Enough for a step that renames a class of 10,000 verbs. */
const MOST_REQUEST_BYTES = 2 << 20;

/** Any port passes, so that the server can be reached through an SSH tunnel. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

export function newToken(): string {
  return randomBytes(24).toString("hex");
}

/**
 * `Host` keeps out a web page whose name has been pointed at this machine, and `Origin` the scripts of other pages.
 * The token keeps out other users of the machine. It is not kept in a cookie, which every local server would be sent.
 */
export function guards(token: string): MiddlewareHandler[] {
  const expected = Buffer.from(token);
  const admit: MiddlewareHandler = async (context, next) => {
    const [host = "", origin] = [context.req.header("host"), context.req.header("origin")];
    const given = Buffer.from(context.req.query("token") ?? "");
    context.header("Cache-Control", "no-store");
    if (!OWN_HOST.test(host)) return context.text(`This server answers only as ${LOOPBACK} or localhost.`, 403);
    if (origin !== undefined && origin !== `http://${host}`)
      return context.text("Other pages may not ask this server.", 403);
    if (given.length === expected.length && timingSafeEqual(given, expected)) return next();
    return context.text("Open the whole address that verbclass serve printed, with its token.", 403);
  };
  return [
    // With no referrer at all, browsers would also withhold the page's own origin.
    secureHeaders({ referrerPolicy: "same-origin", xFrameOptions: "DENY", strictTransportSecurity: false }),
    admit,
    bodyLimit({ maxSize: MOST_REQUEST_BYTES, onError: (context) => context.text("The request is too large.", 413) }),
  ];
}
