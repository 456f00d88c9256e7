// Browsers may clear a site's storage to make room, or after a time, unless they have granted persistence.

/**
 * Firefox asks the person, who may never answer. So it counts as refused until it is granted.
 * @param {Send} send
 */
export async function askToPersist(send) {
  send({ do: "persistence", granted: false });
  if (await navigator.storage?.persist?.().catch(() => false)) send({ do: "persistence", granted: true });
}
