// The shim's texts and the page's own, from the same catalogue as Python's.

/** @typedef {Record<string, string[]>} Messages */

const UNTRANSLATED = "script, style, svg text, noscript, h1";

/** @type {Messages} */
let messages = {};
/** Each shows one of the page's own texts in the language in use. @type {(() => void)[]} */
const ownTexts = [];
/** @type {Set<string>} */
const asked = new Set();

/**
 * @param {string} message a whole sentence in English, with fields in braces
 * @param {Record<string, unknown>} fields
 */
export function _(message, fields = {}) {
  asked.add(message);
  const text = Object.hasOwn(messages, message) ? messages[message][0] : message;
  return text.replace(/\{(\w+)\}/g, (_field, name) => String(fields[name]));
}

/** It is called while the page is as its file has it. `site/texts.py` finds the same texts there. */
export function noteOwnTexts() {
  for (const element of document.body.querySelectorAll("*")) {
    const label = element.getAttribute("aria-label");
    if (label) ownTexts.push(() => element.setAttribute("aria-label", _(label)));
    for (const node of element.closest(UNTRANSLATED) ? [] : element.childNodes) {
      const text = node instanceof Text && node.data.trim().replace(/\s+/g, " ");
      if (text) ownTexts.push(() => (node.textContent = _(text)));
    }
  }
}

/**
 * @param {string} language
 * @param {Messages} translations none for English
 */
export function speak(language, translations) {
  messages = translations;
  document.documentElement.lang = language;
  for (const show of ownTexts) show();
}

/** The small part of the catalogue that the shim has needed. */
export const messagesInUse = () => Object.fromEntries(Object.entries(messages).filter(([text]) => asked.has(text)));
