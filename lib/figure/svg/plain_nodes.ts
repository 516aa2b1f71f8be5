// linkedom 0.18.15 puts a Map of listeners for every node into one WeakMap, even for attributes and
// texts, which no event reaches. Collecting those took half the time of a figure with many shapes.
import { Attr, CharacterData } from "linkedom";

/** The constructor of linkedom's `Node`, without the listeners. */
class PlainNode {
  parentNode = null;
  constructor(
    readonly ownerDocument: unknown,
    readonly localName: string,
    readonly nodeType: number,
  ) {}
}

/** Changes only what their `super(…)` calls: they keep all of `Node`'s methods. */
export function makeAttributesAndTextsPlain(): void {
  for (const { prototype } of [Attr, CharacterData]) {
    Object.setPrototypeOf(prototype.constructor, PlainNode);
  }
}
