import { clusterPlugins } from "@verbclass/cluster";
import { corePlugins, Registry } from "@verbclass/core";
import { evalPlugins } from "@verbclass/eval";
import { featurePlugins } from "@verbclass/features";
import { presets } from "./presets.ts";

/** A registry of the built-in plugins. */
export function createRegistry(): Registry {
  const plugins = [...corePlugins, ...featurePlugins, ...clusterPlugins, ...evalPlugins, ...presets];
  return new Registry(plugins, new URL("index.js", import.meta.url), new URL("worker.js", import.meta.url));
}
