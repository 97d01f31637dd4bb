/**
 * The panel's Overview of one folder. `grid` says what each tool makes of each file, `parts` what a file's bytes are
 * spent on, and `findings` what is wrong. `kept` holds each of these until a file that it drew on changes.
 */
export { overviewOf } from './overview';
