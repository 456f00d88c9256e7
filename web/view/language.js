// The shim's texts, from the same catalogue as Python's.

/** @type {Record<string, string>} */
const messages = {};

/**
 * @param {string} message a whole sentence in English, with fields in braces
 * @param {Record<string, string | number>} fields
 */
export function _(message, fields = {}) {
  return (messages[message] ?? message).replace(/\{(\w+)\}/g, (_field, name) => String(fields[name]));
}
