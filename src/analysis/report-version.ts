/** It stands apart from the schema in report.ts, so that writing a report does not load zod. */
export const REPORT_VERSION = 1;
