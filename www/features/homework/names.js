// When two names are one student's.

/** Capitals, spaces and full-width letters do not make another student. @param {string} name */
export const studentKey = (name) => name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");
