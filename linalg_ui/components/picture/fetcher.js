// @ts-check
// Fetches a picture's parcels one at a time, so that the server sends no faster than they arrive.

/** @typedef {{ address: string, first: number, count: number }} Parcel Without layers, the original. */

const RETRY_MILLISECONDS = 500;

export class Fetcher {
  /** @type {Parcel[]} */
  #wanted = [];
  #arrived = new Set();
  #stopper = new AbortController();
  #isFetching = false;

  /** @param {(parcel: Parcel & { buffer: ArrayBuffer }) => void} take */
  constructor(take) {
    this.take = take;
  }

  get next() {
    return this.#wanted.find(({ first, count }) => !this.#arrived.has(first + count));
  }

  /** Python keeps only these, so they replace what was wanted before. @param {Parcel[]} parcels */
  async want(parcels) {
    this.#wanted = parcels;
    if (this.#isFetching) return;
    this.#isFetching = true;
    const { signal } = this.#stopper;
    for (let parcel; !signal.aborted && (parcel = this.next);) {
      const answer = await fetch(parcel.address, { signal, cache: "no-store" }).catch(() => null);
      const buffer = answer?.ok && await answer.arrayBuffer().catch(() => null);
      if (buffer && !signal.aborted) {
        this.#arrived.add(parcel.first + parcel.count);
        this.take({ ...parcel, buffer });
      } else {
        // The line may be down, or Python may be in the middle of the run that offers it again.
        await new Promise((done) => setTimeout(done, RETRY_MILLISECONDS));
      }
    }
    this.#isFetching = false;
  }

  stop() {
    this.#stopper.abort();
  }
}
