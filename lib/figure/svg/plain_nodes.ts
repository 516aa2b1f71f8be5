// linkedom 0.18.15 puts a Map of listeners for every node into one WeakMap, even for attributes and
// texts, which need none. Collecting those took half the time of a figure with many shapes.
import { Attr, CharacterData, Node as NodeFacade } from "linkedom";

/** Sets the fields that linkedom's `Node` takes as arguments. */
class PlainNode {
  constructor(
    readonly ownerDocument: unknown,
    readonly localName: string,
    readonly nodeType: number,
  ) {}
}

/** Their constructors then call `PlainNode` in place of `Node`, whose methods and constants they keep. */
export function makeAttributesAndTextsPlain(): void {
  const Node = NodeFacade.prototype.constructor;
  Object.setPrototypeOf(PlainNode, Node);
  for (const { prototype } of [Attr, CharacterData]) {
    // They inherit the first values of the other fields.
    Object.assign(prototype, Reflect.construct(Node, []));
    Object.setPrototypeOf(prototype.constructor, PlainNode);
  }
}
