/// <reference lib="dom" />
// In the bundle, this stands in for the modules that need linkedom or a file system.

export function plotDocument(): Document {
  return document;
}
