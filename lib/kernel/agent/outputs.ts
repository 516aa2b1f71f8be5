export interface Outputs {
  send(type: string, content: Record<string, unknown>): Promise<void>;
  showResult(value: unknown): Promise<void>;
  /** Ends a cell's output, with `marker` as its last print and its last broadcast. */
  finish(marker: string, data: object): Promise<void>;
}

/**
 * Takes over all that a cell prints and shows, so that Deno's kernel gets no more than it can send.
 * Like the agent, it arrives in the kernel as source text, and can use nothing from outside.
 */
export function installOutputs(
  folder: string,
  isLive: boolean,
  sleep: (milliseconds: number) => Promise<unknown>,
  throwIfStopped: (isUrgent?: boolean) => void,
): Outputs {
  /**
   * Longer messages go through files, since Deno's kernel can garble one of some megabytes, and hang.
   * Before 2.8 it also drops messages from a burst, so there all of them do.
   */
  const LONGEST_SENT = /^2\.[5-7]\./.test(Deno.version.deno) ? 0 : 200_000;
  /** A notebook stores each output, and the browser has to hold it. */
  const MOST_BYTES = 32_000_000;
  const MOST_PRINTED = 1_000_000;
  const KEPT_AT_END = 2_000;
  const LINES_AT_END = 100;
  /** A browser slows down under more, and Jupyter's server drops all after 3,000 messages in three seconds. */
  const [mostLines, mostDisplays] = isLive ? [5000, 400] : [2 ** 31, Infinity];
  const DISPLAYS_AT_END = 100;
  /** This many prints are sent one by one. After them, prints are joined for JOIN_MS at a time. */
  const SEPARATE_PRINTS = 500;
  const JOIN_MS = 50;

  const { broadcast, format } = Deno.jupyter;
  const { core, Console } = Reflect.get(Deno, Reflect.get(Deno, "internal"));
  // `core.print` on Deno 2.5 is not kept in order with broadcasts, so a cell ends with one of each.
  const print: (text: string, isError: boolean) => void = core.print;
  const newCount = () => ({
    prints: 0,
    printed: 0,
    lines: 0,
    cut: 0,
    end: "",
    displays: 0,
    messages: 0,
  });
  let count = newCount();
  let joined = ["", ""];
  let sentAt = 0;
  type Send = () => Promise<void>;
  /** An animation's newest frame and updates. After `mostDisplays` messages, they are joined as prints are. */
  const redraws = new Map<string, Send>();
  /** The last displays past the limit, by their ids; and the ids of all past it. */
  const [lastDisplays, lateIds] = [new Map<unknown, Send>(), new Set<unknown>()];

  const flush = (): void => {
    const [texts, sends] = [joined, [...redraws.values()]];
    joined = ["", ""];
    redraws.clear();
    sentAt = Date.now();
    for (const send of sends) send();
    texts.forEach((text, i) => text && print(text, i === 1));
  };

  const write = (text: string, isError: boolean): void => {
    let kept = count.cut > 0 ? "" : text.slice(0, MOST_PRINTED - count.printed);
    const lines = kept.split(/(?<=\n)/, mostLines - LINES_AT_END - count.lines);
    kept = lines.join("");
    count.lines += lines.filter((line) => line.endsWith("\n")).length;
    count.printed += kept.length;
    if (kept !== text && count.cut === 0 && count.printed < MOST_PRINTED) {
      joined[isError ? 1 : 0] += kept;
      flush();
      print(
        `[After ${count.lines} lines, only the last ${LINES_AT_END} are kept. They follow when the cell ends.]\n`,
        true,
      );
      [text, kept] = [text.slice(kept.length), ""];
    }
    count.cut += text.length - kept.length;
    count.end += text.slice(kept.length);
    if (count.end.length > 2 * MOST_PRINTED) count.end = count.end.slice(-MOST_PRINTED);
    const isFirst = joined[0] === "" && joined[1] === "";
    joined[isError ? 1 : 0] += kept;
    if (++count.prints <= SEPARATE_PRINTS || Date.now() - sentAt > JOIN_MS) flush();
    else if (isFirst && kept) sleep(JOIN_MS).then(flush);
    throwIfStopped();
  };

  let dustdevilFiles = 0;
  // Deno 2.5 refuses content that does not fit its message's type. A comm can carry any data.
  const announceFiles = (extra?: Parameters<typeof broadcast>[2]): Promise<void> =>
    broadcast("comm_close", { comm_id: "", data: { dustdevilFiles } }, extra);

  const prepare = (...[type, content, extra]: Parameters<typeof broadcast>): Send => {
    const bytes = new TextEncoder().encode(JSON.stringify({ type, content }));
    if (bytes.length > MOST_BYTES) {
      throw new RangeError(
        `this output is ${(bytes.length / 1e6).toFixed(1)} MB, and the limit is ${
          MOST_BYTES / 1e6
        } MB. ` +
          'Draw fewer rows, bin them, or write the figure to a file with save("figure.png")',
      );
    }
    return () => {
      flush();
      if (bytes.length <= LONGEST_SENT) return broadcast(type, content, extra);
      // Stop can terminate this code anywhere, so a file is counted only once it is whole.
      Deno.writeFileSync(`${folder}/output-${dustdevilFiles + 1}`, bytes);
      dustdevilFiles++;
      return announceFiles(extra);
    };
  };

  const say = (text: string): Promise<void> =>
    prepare("stream", { name: "stderr", text: `[${text}]\n` })();
  const sendLastDisplays = async (): Promise<void> => {
    const cut = count.displays - mostDisplays - lastDisplays.size;
    const sends = [...lastDisplays.values()];
    forgetDisplays();
    if (cut > 0) await say(`${cut.toLocaleString("en")} outputs were cut here.`);
    for (const send of sends) await send();
  };
  const forgetDisplays = (): void => {
    count.displays = 0;
    lastDisplays.clear();
    lateIds.clear();
  };

  const send: typeof broadcast = async (type, content, extra) => {
    const sendNow = prepare(type, content, extra);
    if (!/display_data|clear_output/.test(type)) return await sendNow();
    const { display_id: id } = Object(content.transient);
    if (type === "clear_output") forgetDisplays();
    if (type === "display_data" && ++count.displays > mostDisplays) {
      if (id) lateIds.add(id);
      lastDisplays.set(id ?? count.displays, sendNow);
      if (lastDisplays.size > DISPLAYS_AT_END) {
        lastDisplays.delete(lastDisplays.keys().next().value);
      }
      if (count.displays > mostDisplays + 1) return;
      return await say(
        `After ${mostDisplays} outputs, only the last ${DISPLAYS_AT_END} are kept. They follow when the cell ends.`,
      );
    }
    if (lastDisplays.has(id)) lastDisplays.set(id, prepare("display_data", content, extra));
    if (lateIds.has(id)) return;
    if (++count.messages <= mostDisplays) return await sendNow();
    if (redraws.size === 0) sleep(JOIN_MS).then(flush);
    if (type === "clear_output") {
      redraws.clear();
      joined = ["", ""];
    }
    redraws.set(`${type} ${id ?? count.displays}`, sendNow);
    if (Date.now() - sentAt > JOIN_MS) flush();
  };
  Object.assign(Deno.jupyter, {
    broadcast: send,
    display(
      value: object,
      { raw, update, display_id }: Deno.jupyter.DisplayOptions = {},
    ): Promise<void> {
      throwIfStopped();
      const { signal } = Reflect.get(globalThis, "$dustdevil");
      const transient = display_id ? { display_id } : {};
      const show = (data: unknown): Promise<void> | undefined =>
        signal.aborted ? undefined : send(update ? "update_display_data" : "display_data", {
          data,
          metadata: {},
          transient,
        });
      return Promise.resolve(raw ? value : format(value)).then(show);
    },
  });

  Object.assign(console, new Console((text: string, level: number) => write(text, level > 1)));
  // The kernel discards what is written to its streams.
  for (const name of ["stdout", "stderr"] as const) {
    const decoder = new TextDecoder();
    const writeSync = (chunk: string | Uint8Array): number => {
      write(
        typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true }),
        name === "stderr",
      );
      return chunk.length;
    };
    Object.assign(Deno[name], {
      writeSync,
      write: (chunk: Uint8Array) => Promise.resolve(writeSync(chunk)),
    });
    Reflect.get(globalThis, "process")[name].write = (
      chunk: string | Uint8Array,
      ...rest: unknown[]
    ) => {
      writeSync(chunk);
      const done = rest.at(-1);
      if (typeof done === "function") queueMicrotask(() => done());
      return true;
    };
  }

  // Stop ends the wait for an answer with an empty one, which the cell must not go on with.
  for (const name of ["prompt", "confirm"] as const) {
    const ask: (...args: string[]) => unknown = globalThis[name];
    Reflect.set(globalThis, name, (...args: string[]) => {
      flush();
      const answer = ask(...args);
      throwIfStopped(true);
      return answer;
    });
  }

  return {
    send,
    async showResult(value) {
      const data = value === null ? { "text/plain": "null" } : await format(value as object);
      await sendLastDisplays();
      await send("execute_result", { data, metadata: {}, execution_count: 0 });
    },
    async finish(marker, data) {
      await sendLastDisplays();
      flush();
      await announceFiles();
      const { cut } = count;
      const isByLines = count.printed < MOST_PRINTED;
      const end = isByLines
        ? count.end.split(/(?<=\n)/).slice(-LINES_AT_END).join("").slice(-MOST_PRINTED / 10)
        : count.end.slice(-KEPT_AT_END);
      const most = isByLines ? `${mostLines.toLocaleString("en")} lines` : "1,000,000";
      count = newCount();
      if (cut > end.length) {
        const left = (cut - end.length).toLocaleString("en");
        print(
          `\n[${left} characters were cut here: a cell shows ${most}, and its last lines.]\n`,
          true,
        );
      }
      if (end) print(end, false);
      print(marker, false);
      await broadcast("comm_close", { comm_id: marker, data });
    },
  };
}
