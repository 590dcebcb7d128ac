import { serveJobs } from "@verbclass/core";
import { createRegistry } from "./registry.ts";

serveJobs(createRegistry());
