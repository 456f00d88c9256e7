/**
 * Frees files at once. They are large, and the libraries that were handed them never let go.
 * @param {ArrayBuffer[]} files
 */
export function freeBuffers(files) {
  for (const file of files) file.transfer?.(0); // older browsers lack it
}
