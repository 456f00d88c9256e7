// The page's file is in English, and may be painted before its script has run. Other readers see no words until then.

export const REMEMBERED_WORDS = "mudcrack-y:4:tab:words";

export function veilEnglish() {
  let hasOtherWords = false;
  try {
    hasOtherWords = REMEMBERED_WORDS in localStorage;
  } catch {
    // Storage is blocked, so the browser's language is in use.
  }
  document.documentElement.toggleAttribute("data-veiled", hasOtherWords || !navigator.language.startsWith("en"));
}

export const unveil = () => document.documentElement.removeAttribute("data-veiled");
