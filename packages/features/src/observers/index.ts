import { window } from "./window.ts";

export const observers = [window];
