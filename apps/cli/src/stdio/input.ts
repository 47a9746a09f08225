import { isAscii } from 'node:buffer';
import { readSome } from '@tilegames/console/blocking';
import { Stop, systemReason } from '@tilegames/console/trouble';
import { decoderFor } from './decoder.ts';
import { canReadTerminal, readTerminalLine } from './terminal.ts';

/** Standard input as text, a piece at a time, from a terminal, a pipe or a file. */
export class StandardInput {
  readonly #fromKeyboard = canReadTerminal();
  readonly #buffer = new Uint8Array(64 * 1024);
  #decoder: InstanceType<typeof TextDecoder> | undefined;
  #ended = false;

  read(): string | undefined {
    if (this.#ended) return undefined;
    try {
      const text = this.#fromKeyboard ? readTerminalLine() : this.#readStream();
      this.#ended = text === undefined;
      return text;
    } catch (error) {
      throw new Stop(1, `cannot read the input: ${systemReason(error)}`);
    }
  }

  #readStream(): string | undefined {
    let length = readSome(0, this.#buffer);
    if (length === 0) return undefined;
    // A pipe may deliver a UTF-16 byte-order mark a byte at a time.
    if (!this.#decoder && length === 1 && this.#buffer[0]! >= 0xfe) {
      length += readSome(0, this.#buffer.subarray(1));
    }
    const bytes = this.#buffer.subarray(0, length);
    this.#decoder ??= decoderFor(bytes);
    // Only a character of several bytes can be cut in two, and allowing for that slows the start.
    const stream = this.#decoder.encoding !== 'utf-8' || !isAscii(bytes);
    return this.#decoder.decode(bytes, { stream });
  }
}
