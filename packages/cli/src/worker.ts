import { serveJobs } from "@verbclass/core";
import { installation } from "./installation.ts";

serveJobs(installation.createRegistry());
