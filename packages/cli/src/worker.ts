import { serveJobs } from "@verbclass/core";
import { installation } from "./installation.ts";
import { limitHeapGrowth } from "./terminal/heap-growth.ts";

serveJobs(installation.createRegistry());
await limitHeapGrowth();
