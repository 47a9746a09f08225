/** Ends a program early. The message, if there is one, belongs on standard error. */
export class Stop extends Error {
  readonly exitCode: number;

  constructor(exitCode: number, message = '') {
    super(message);
    this.exitCode = exitCode;
  }
}
