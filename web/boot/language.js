/**
 * @param {string} text
 * @param {Record<string, unknown>} fields
 */
export const _ = (text, fields = {}) => text.replace(/\{(\w+)\}/g, (_, name) => String(fields[name]));
