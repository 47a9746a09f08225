import { writeAll } from '@tilegames/console/blocking';
import { errorCode, Stop, systemReason } from '@tilegames/console/trouble';

/** Standard output, gathered into large writes. `Buffer`'s methods would be slower to start. */
export class StandardOutput {
  readonly #buffer = new Uint8Array(64 * 1024);
  readonly #encoder = new TextEncoder();
  #length = 0;

  write(data: string | Uint8Array): void {
    const isText = typeof data === 'string';
    // A UTF-16 unit is at most three bytes of UTF-8.
    const most = isText ? 3 * data.length : data.length;
    if (this.#length + most > this.#buffer.length) this.flush();
    if (most > this.#buffer.length) {
      send(isText ? this.#encoder.encode(data) : data);
    } else if (isText) {
      this.#length += this.#encoder.encodeInto(data, this.#buffer.subarray(this.#length)).written;
    } else {
      this.#buffer.set(data, this.#length);
      this.#length += data.length;
    }
  }

  flush(): void {
    const bytes = this.#buffer.subarray(0, this.#length);
    this.#length = 0;
    send(bytes);
  }
}

function send(bytes: Uint8Array): void {
  try {
    writeAll(1, bytes);
  } catch (error) {
    // A reader that has seen enough, such as `head`, is no failure.
    if (errorCode(error) === 'EPIPE' || errorCode(error) === 'ECONNRESET') throw new Stop(0);
    throw new Stop(1, `cannot write the output: ${systemReason(error)}`);
  }
}
