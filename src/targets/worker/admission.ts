// Decides which requests a worker gets side by side, and which alone.
/** A request's place among those in flight. */
export interface Admitted {
  /** Whether another request has been in flight beside it. */
  hadCompany(): boolean;
  leave(): void;
}

/** Lets requests in, in the order in which they came: side by side, but for those that must run alone. */
export function createAdmission() {
  const queue: { readonly alone: boolean; readonly enter: () => void }[] = [];
  let inFlight = 0;
  let entered = 0;
  let isHeldAlone = false;

  function advance(): void {
    for (let next = queue[0]; next && (inFlight === 0 || !(next.alone || isHeldAlone)); next = queue[0]) {
      queue.shift();
      isHeldAlone = next.alone;
      next.enter();
    }
  }

  function enter(): Admitted {
    const foundOthers = inFlight++ > 0;
    const number = ++entered;
    return {
      hadCompany: () => foundOthers || entered > number,
      leave() {
        inFlight--;
        advance();
      },
    };
  }

  return (alone: boolean): Promise<Admitted> =>
    new Promise((resolve) => {
      queue.push({ alone, enter: () => resolve(enter()) });
      advance();
    });
}
