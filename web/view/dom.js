// Small ways of reaching and updating the document. Text from outside only ever becomes text nodes and attributes.

/**
 * @template {HTMLElement} [Kind=HTMLInputElement]
 * @param {string} id
 */
export function byId(id) {
  return /** @type {Kind} */ (document.getElementById(id));
}

/**
 * @template {Element} [Kind=HTMLInputElement]
 * @param {string} selector
 */
export function all(selector) {
  return /** @type {Kind[]} */ ([...document.querySelectorAll(selector)]);
}

/**
 * Leaves equal text alone, so that a screen reader does not repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text || element.childElementCount) element.textContent = text;
}

/**
 * For slow work that a move need not wait for. A hidden page paints nothing, and so does not wait.
 * @param {() => unknown} action
 */
export function afterPainting(action) {
  if (document.hidden) action();
  else requestAnimationFrame(() => setTimeout(action));
}

/** @type {WeakMap<Element, Tree>} */
const described = new WeakMap();

/**
 * Makes an element's children match trees. It reuses what it can, so focus and a pressed finger stay where they are.
 * @param {Element} parent
 * @param {Tree[]} trees
 */
export function patch(parent, trees) {
  if (trees[0]?.[1]["data-key"]) dropVanished(parent, trees);
  else alignFocusedInput(parent, trees);
  for (const [index, tree] of trees.entries()) {
    let element = parent.children[index];
    if (described.get(element) === tree) continue;
    const [tag, attributes, children] = tree;
    if (element?.localName !== tag || !described.has(element)) {
      const namespace = tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
      const fresh = document.createElementNS(namespace, tag);
      if (element) element.replaceWith(fresh);
      else parent.append(fresh);
      element = fresh;
    }
    const before = described.get(element)?.[1] ?? {};
    for (const name in before) if (!(name in attributes)) element.removeAttribute(name);
    for (const name in attributes) if (attributes[name] !== before[name]) element.setAttribute(name, attributes[name]);
    described.set(element, tree);
    if (typeof children === "string") setText(element, children);
    else patch(element, children);
  }
  if (parent.firstChild instanceof Text) parent.firstChild.remove(); // left from when it held text
  while (parent.children.length > trees.length) parent.lastElementChild?.remove();
}

/**
 * What an input sets, whatever its value.
 * @param {string | undefined} sets its command
 */
export const purposeOf = (sets) => (sets ? JSON.stringify({ ...JSON.parse(sets), value: null }) : "");

/**
 * When something comes or goes above the input in use, that input still meets its own tree, and so keeps the caret.
 * @param {Element} parent
 * @param {Tree[]} trees
 */
function alignFocusedInput(parent, trees) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (!focused.hasAttribute("data-sets") || !parent.contains(focused)) return;
  const purpose = purposeOf(focused.dataset.sets);
  /** @type {(tree: Tree) => boolean} */
  const holdsIt = ([, attributes, children]) =>
    purposeOf(attributes["data-sets"]) === purpose || (Array.isArray(children) && children.some(holdsIt));
  let place = [...parent.children].findIndex((child) => child.contains(focused));
  const [holder, wanted] = [parent.children[place], trees.findIndex(holdsIt)];
  if (!holder || wanted < 0 || (trees[place] && holdsIt(trees[place]))) return;
  for (; place > wanted; place--) holder.previousElementSibling?.remove();
  for (; place < wanted; place++) holder.before(document.createElement("div"));
}

/**
 * The children after a vanished one then meet their own trees again, and need no change.
 * @param {Element} parent
 * @param {Tree[]} trees
 */
function dropVanished(parent, trees) {
  const keys = new Set(trees.map(([, attributes]) => attributes["data-key"]));
  for (const child of [...parent.children]) if (!keys.has(child.getAttribute("data-key") ?? "")) child.remove();
}
