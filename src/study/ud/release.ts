/** Release 2.0 came without test sets, which the tag `r2.0-test` adds. */
export const RELEASE = /^r?\d+\.\d+(-test)?$/;
