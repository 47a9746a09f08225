import { encodingOf } from '@tilegames/conformance/encoding';
import { readSome } from '@tilegames/console/blocking';
import { Stop, systemReason } from '@tilegames/console/trouble';
import { canReadTerminal, readTerminalLine } from './terminal.ts';

/** Standard input as text, a piece at a time, from a terminal, a pipe or a file. */
export class StandardInput {
  readonly #fromKeyboard = canReadTerminal();
  readonly #buffer = new Uint8Array(64 * 1024);
  #decoder: InstanceType<typeof TextDecoder> | undefined;
  #encoding: string | undefined;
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
    if (!this.#encoding && length === 1 && this.#buffer[0]! >= 0xfe) {
      length += readSome(0, this.#buffer.subarray(1));
    }
    const bytes = this.#buffer.subarray(0, length);
    this.#encoding ??= encodingOf(bytes);
    // A short game in ASCII is read in less time than it takes to set up a decoder.
    if (!this.#decoder && this.#encoding === 'utf-8' && isShortAscii(bytes)) {
      return String.fromCharCode(...bytes);
    }
    this.#decoder ??= new TextDecoder(this.#encoding);
    return this.#decoder.decode(bytes, { stream: true });
  }
}

function isShortAscii(bytes: Uint8Array): boolean {
  return bytes.length <= 1024 && bytes.every((byte) => byte < 0x80);
}
