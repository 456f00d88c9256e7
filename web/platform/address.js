// The page's own address. Mail and chat may have turned its # into a ?, or added a query, so Python is given both.

export const fromDisk = location.protocol === "file:";

export const requestedLink = () => location.search + location.hash;

/** @param {string} address what follows the # */
export const linkTo = (address) => location.href.split(/[?#]/)[0] + (address && `#${address}`);
