// Loads the one language that is in use.

import { _, messagesInUse, speak } from "../platform/language.js";
import { read, write } from "../platform/storage.js";
import { loadAssets, Outdated } from "./assets.js";
import { REMEMBERED_WORDS, unveil } from "./veil.js";

// The second is where the language is until Python has first upgraded the storage.
const PREFERENCES = ["mudcrack-y:4:preferences", "mudcrack-y:3:preferences"];
const TRADITIONAL_CHINESE = /^zh-(hant|tw|hk|mo)\b/;
const LONGEST_VEILED_MS = 2000;

let wanted = "en";
/** It is never rejected: the catalogue in use stands in for one that cannot be had. */
let loading = Promise.resolve("");
/** Why the wanted one cannot. @type {Error | null} */
let fault = null;

/** @param {string} language */
const assetsOf = (language) => ASSETS[`language-${language}`];

/** The latest that was asked for, as JSON; empty for English. */
export const catalogue = () => loading;
export const catalogueFiles = () => Object.values(assetsOf(wanted) ?? {}).map(({ path }) => path);

/** Python is not there yet to say what the person has chosen. The words of the last visit serve at once. */
export function startLanguage() {
  const language = bestLanguage(String(stored(...PREFERENCES)?.language ?? ""));
  const words = stored(REMEMBERED_WORDS);
  const isRemembered = words?.language === language;
  if (isRemembered) speak(language, { ...words.messages });
  if (language !== "en") load(language);
  if (isRemembered || language === "en") unveil();
  else void Promise.race([loading, new Promise((resolve) => setTimeout(resolve, LONGEST_VEILED_MS))]).then(unveil);
  addEventListener("pagehide", rememberWords);
}

/**
 * Python hears of a new catalogue, or of why there is none.
 * @param {string} chosen empty follows the browser
 * @param {Send} send
 */
export async function followLanguage(chosen, send) {
  const language = bestLanguage(chosen);
  if (language !== wanted) load(language);
  else if (!fault) return;
  await tell(send);
}

/** @param {Send} send */
export async function retryLanguage(send) {
  if (fault instanceof Outdated) return location.reload();
  if (!fault) return;
  load(wanted);
  await tell(send);
}

/** @param {Send} send */
async function tell(send) {
  const text = await loading;
  const cause = fault instanceof Outdated ? _("a new version of the game is out") : fault?.message;
  send({ do: "translated", catalogue: text, fault: cause ?? "" });
}

/**
 * The Chinese catalogue is in simplified characters, and so is the last resort of one who asks for traditional ones.
 * @param {string} chosen
 */
function bestLanguage(chosen) {
  const tags = navigator.languages.map((tag) => tag.toLowerCase());
  const readsTraditional = TRADITIONAL_CHINESE.test(tags.find((tag) => tag.startsWith("zh-")) ?? "");
  // A browser adds the bare "zh" by itself.
  const isLastResort = (/** @type {string} */ tag) =>
    TRADITIONAL_CHINESE.test(tag) || (readsTraditional && tag === "zh");
  const codes = [chosen, ...tags.filter((tag) => !isLastResort(tag)), ...tags].map((tag) => tag.split("-")[0]);
  return codes.find((code) => code === "en" || assetsOf(code)) ?? "en";
}

/** @param {string} language */
function load(language) {
  wanted = language;
  loading = loading.then(async (inUse) => {
    try {
      const files = assetsOf(language) ? await loadAssets(assetsOf(language)) : {};
      inUse = new TextDecoder().decode(Object.values(files)[0]);
      fault = null;
      speak(language, inUse ? JSON.parse(inUse).messages : {});
    } catch (error) {
      fault = /** @type {Error} */ (error);
      if (!inUse) speak("en", {}); // as Python will, whatever words were remembered
    }
    rememberWords();
    return inUse;
  });
}

function rememberWords() {
  const language = document.documentElement.lang;
  write(REMEMBERED_WORDS, language === "en" ? null : JSON.stringify({ language, messages: messagesInUse() }));
}

/** @param {string[]} keys of which the first that is there counts */
function stored(...keys) {
  try {
    return JSON.parse(keys.map(read).find(Boolean) ?? "");
  } catch {
    return null;
  }
}
