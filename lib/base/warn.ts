/** Tells the user of something that did not stop the call, on stderr. */
export function warn(message: string): void {
  console.warn("%s", `dustdevil: ${message}`);
}
