"""Drives `dustdevil kernel` with Jupyter's own client. tests/e2e/relay.ts sets it up and runs it."""

import os
import queue
import re
import signal
import socket
import time
import unittest
from pathlib import Path

from jupyter_client import BlockingKernelClient, KernelManager

IMPORT = 'import { check, cleaners, plot, sweep, tornado } from "dustdevil";'
# Deno 2.5 cannot terminate running code.
ENDS_BUSY_CODE = not os.environ["DENO_VERSION"].startswith("2.5")


def eventually(condition):
    deadline = time.time() + 30
    while not condition():
        assert time.time() < deadline, "gave up waiting"
        time.sleep(0.05)


def is_running(pid):
    try:
        return ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


def start_kernel(add_cleanup):
    manager = KernelManager(kernel_name="dustdevil", cache_ports=False)
    # Jupyter lets go of the ports that it picks, so a test beside this one could take them.
    for channel in ("shell", "iopub", "stdin", "control", "hb"):
        holder = socket.socket()
        add_cleanup(holder.close)
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        setattr(manager, f"{channel}_port", holder.getsockname()[1])
    manager.start_kernel()
    add_cleanup(manager.shutdown_kernel, now=True)
    return manager


class KernelTest(unittest.TestCase):
    def setUp(self):
        self.client = self.connect()
        Path("started").unlink(missing_ok=True)

    def connect(self):
        client = BlockingKernelClient(parent=self.manager)
        client.load_connection_info(self.manager.get_connection_info())
        client.start_channels()
        self.addCleanup(client.stop_channels)
        client.wait_for_ready(60)
        return client

    def finish(self, request, client=None):
        """The reply, and the outputs that arrive before idle, as a front end takes them."""
        client, outputs = client or self.client, []
        while True:
            message = client.get_iopub_msg(timeout=30)
            kind, content = message["msg_type"], message["content"]
            if message["parent_header"].get("msg_id") != request:
                self.assertIn(kind, ("status", "execute_input"), content)
            elif kind == "status" and content["execution_state"] == "idle":
                break
            elif kind not in ("status", "execute_input"):
                outputs.append(content)
        while (reply := client.get_shell_msg(timeout=30))["parent_header"]["msg_id"] != request:
            pass
        return reply["content"], outputs

    def run_cell(self, code):
        return self.finish(self.client.execute(code))

    def value(self, code):
        reply, outputs = self.run_cell(code)
        self.assertEqual(reply["status"], "ok", outputs)
        return outputs[-1]["data"]["text/plain"]

    def stop(self, code, *queued):
        """Runs code that makes the file `started`, and then presses Stop."""
        Path("started").unlink(missing_ok=True)
        requests = [self.client.execute(cell) for cell in (code, *queued)]
        eventually(Path("started").exists)
        self.manager.interrupt_kernel()
        return [self.finish(request) for request in requests]


class SharedKernel(KernelTest):
    """Starting a kernel takes longer than most tests do, so these use the same one, each with a new client."""

    @classmethod
    def setUpClass(cls):
        cls.manager = start_kernel(cls.addClassCleanup)

    def test_a_syntax_error_has_its_message_line_and_column(self):
        reply, [error] = self.run_cell("const a = 1;\nMath.max(a, 2;")
        self.assertEqual((reply["status"], error["ename"]), ("error", "SyntaxError"))
        self.assertRegex(error["evalue"], r'expected ",".*line 2, column 14')
        self.assertEqual(error["traceback"][1:], ["Math.max(a, 2;", " " * 13 + "^"])
        self.assertRegex(self.run_cell("Math.max(1\n")[1][0]["evalue"], r"missing \)")

    def test_cells_behind_an_error_are_aborted_unless_asked_otherwise(self):
        for failing in ("f(", "throw new Error('x')"):
            requests = [self.client.execute(code) for code in ("var n = 1", failing, "n++", "n++")]
            statuses = [self.finish(request)[0]["status"] for request in requests]
            self.assertEqual(statuses, ["ok", "error", "aborted", "aborted"])
            self.assertEqual(self.value("n"), "1")
        requests = [self.client.execute(code, stop_on_error=False) for code in ("f(", "n++")]
        self.assertEqual([self.finish(request)[0]["status"] for request in requests], ["error", "ok"])

    def test_stop_is_an_error_that_keeps_variables_and_aborts_the_queue(self):
        self.run_cell('var kept = 7; var start = () => Deno.writeTextFileSync("started", "");')
        cells = ["start(); await new Promise((resolve) => setTimeout(resolve, 1e6))"]
        if ENDS_BUSY_CODE:
            cells += ["start(); for (;;);", "await new Promise((go) => setTimeout(go)); start(); for (;;);"]
        for code in cells:
            (reply, [error]), (behind, _) = self.stop(code, "kept = 0")
            self.assertEqual((reply["status"], error["ename"]), ("error", "Stopped"), code)
            self.assertEqual((behind["status"], self.value("kept")), ("aborted", "7"))
        self.manager.interrupt_kernel()
        self.manager.signal_kernel(signal.SIGINT)
        time.sleep(0.3)
        self.assertEqual(self.value("await new Promise((go) => setTimeout(go, 800, kept))"), "7")

    @unittest.skipUnless(ENDS_BUSY_CODE, "this Deno cannot end busy code")
    def test_stop_ends_busy_code_behind_a_timer_that_fires_late(self):
        for before in ("", "for (let i = 0; i < 600; i++) console.log(i);"):
            [(reply, _)] = self.stop(before + """var nap = new Promise((go) => setTimeout(go));
                for (const t = Date.now(); Date.now() - t < 450;);
                await nap; Deno.writeTextFileSync("started", ""); for (;;);""")
            self.assertEqual(reply["ename"], "Stopped")
            self.assertEqual(self.value("await new Promise((go) => setTimeout(go)); 7"), "7")

    def test_stop_keeps_a_sweeps_rows(self):
        self.run_cell(IMPORT + "const i = Array.from({ length: 1e5 }, (_, i) => i);")
        waits = ["for (const t = Date.now(); Date.now() - t < 9;);", "await new Promise((go) => setTimeout(go, 9));"]
        for wait in waits + (["while (i === 40);"] if ENDS_BUSY_CODE else []):
            [(reply, outputs)] = self.stop("""await sweep({ i }, async ({ i }) => {
                if (i === 40) Deno.writeTextFileSync("started", ""); %s return { twice: 2 * i }; })""" % wait)
            self.assertRegex(reply["evalue"], r"stopped\. sweep\.partial has the \d+ rows")
            self.assertEqual([output["data"] for output in outputs if "data" in output][-1:], [{}] if wait in waits else [])
            self.assertEqual(self.value("sweep.partial[39].twice"), "78")

    def test_stop_ends_a_checks_programs_and_its_bar(self):
        Path("count").write_text("")
        script = "echo >> count; sleep 0.1; [ $(wc -l < count) -lt 9 ] || { echo $$ >> started; exec sleep 99; }"
        [(reply, outputs)] = self.stop(IMPORT + 'await check(tornado, ["sh", "-c", "%s"], { timeLimit: 99 })' % script)
        self.assertIn("stopped", reply["evalue"])
        eventually(lambda: not any(map(is_running, Path("started").read_text().split())))
        self.assertEqual([output["data"] for output in outputs if "data" in output][-1], {})
        self.assertEqual(self.run_cell("await new Promise((go) => setTimeout(go, 600))")[1], [])

    def test_errors_that_nobody_awaited_are_shown(self):
        late = 'setTimeout(() => { throw new Error("late") }); await new Promise((go) => setTimeout(go, 50))'
        self.assertEqual(self.run_cell(late)[0]["evalue"], "late")
        self.assertEqual(self.run_cell('if (true) { Promise.reject(new Error("lost")); 1 }')[0]["evalue"], "lost")
        Path("file").write_text("")
        reply, _ = self.run_cell(IMPORT + 'void plot({}).save("file/a.png")')
        self.assertIn("cannot write", reply["evalue"])

    def test_an_input_error_has_no_stack(self):
        _, [error] = self.run_cell(IMPORT + 'tornado.parse("3\\n1 2")')
        self.assertEqual(error["traceback"][0], "InputError: " + error["evalue"])
        self.assertEqual(len(error["traceback"]), 2)
        self.assertGreater(len(self.run_cell("null.a")[1][0]["traceback"]), 1)

    def test_an_error_has_the_cells_own_line_and_no_other(self):
        start = IMPORT + "\ninterface A {\n  a: number }\nconst f = (a: A) => a.a;\n"
        for failing in ("f(null);", 'tornado.parse("x");', "await sweep({ a: [null] }, ({ a }) => ({ b: f(a) }));",
                        'import { tornadoo } from "dustdevil";', "Promise.reject(new Error('last'))"):
            _, [error] = self.run_cell(start + failing)
            self.assertRegex(error["traceback"][1], r"line 5\b.*" + re.escape(failing))
            self.assertNotRegex("".join(error["traceback"]), r":\d+:\d+")
        self.assertEqual(self.value('import { Grid, table } from "dustdevil"; typeof table'), '"function"')

    def test_an_error_shows_its_statement_and_names_the_users_function(self):
        def traceback(code):
            return "\n".join(self.run_cell(code)[1][-1]["traceback"])

        first = self.run_cell(IMPORT + "const { office } = cleaners.examples;")[0]["execution_count"]
        self.run_cell("const mine = ({ reachable }) => reachable.nothing.here;")
        self.assertRegex(traceback("1;\nplot({\n  title: 'a',\n  marks: [typo],\n});"), r"(?s)lines 2 to 5.* 4 +marks: \[typo\]")
        self.assertEqual(len(re.findall(r"(?m)^ +\d+ ", traceback("plot({\n" + "a: 1,\n" * 30 + "typo })"))), 12)
        for code in ("cleaners.solve(office, { chooseTarget: mine })",
                     "await sweep({ s: { mine } }, ({ s }) => cleaners.simulate(office, { chooseTarget: s }).rows)"):
            self.assertRegex(traceback(code), rf"Inside mine \(from cell \[{first + 1}\]\)")
        self.assertRegex(traceback("await sweep({ a: [1] }, () => cleaners.random({ size: 0 }))"), rf"Inside .* \(from cell \[{first + 6}\]\)$")
        self.assertNotIn("Inside", traceback("await 1; null.a"))
        self.assertRegex(traceback("await sweep({ a: [1] }, () => null.a)"), rf"Inside .* \(from cell \[{first + 8}\]\)$")
        self.assertRegex(traceback('tornado.parse("3\\n1 2 3\\n4")'), r"(?s)line 3 of the input text.*line 1: tornado")

    def test_a_cells_last_value(self):
        self.assertEqual(self.value("5; export function g() {}"), "5")
        self.assertEqual(self.value("one();\nfunction one() { return 1 }\ninterface A {}"), "1")
        Path("paths.ts").write_text('export { basename } from "node:path";')
        self.assertEqual(self.value('import { "basename" as b } from "./paths.ts"; b("a/c")'), '"c"')
        self.assertEqual(self.value("try { 3 } finally { 4 }"), "3")

    def test_the_agent_that_each_statement_writes_to_has_only_plain_properties(self):
        self.assertEqual(self.value("Object.values(Object.getOwnPropertyDescriptors($dustdevil)).some(({ get }) => get)"), "false")

    @unittest.skipUnless(ENDS_BUSY_CODE, "this Deno cannot end busy code")
    def test_one_stop_is_enough_after_a_stopped_sweep(self):
        self.run_cell(IMPORT + 'var n = 0, start = () => Deno.writeTextFileSync("started", "")')
        for code in ("await sweep({ a: [1] }, () => { start(); for (;;); })",
                     "await new Promise((go) => setTimeout(go, 10)); start(); for (;;) n++") * int(os.environ.get("PAIRS", 3)):
            [(reply, outputs)] = self.stop(code)
            self.assertEqual([output for output in outputs if "text" in output], [])
            self.assertIn("stopped", reply["evalue"])

    def test_stop_lets_a_finally_clean_up(self):
        self.stop("""try { Deno.writeTextFileSync("started", ""); await new Promise((go) => setTimeout(go, 1e6)) }
            finally { console.log("cleaning"); await Deno.stat("."); await Deno.remove("started") }""")
        self.assertFalse(Path("started").exists())

    def test_stop_ends_a_prompt_and_the_cells_behind_it(self):
        requests = [self.client.execute(code, allow_stdin=True) for code in ("var n = 1; prompt(); n++", "n++")]
        self.client.get_stdin_msg(timeout=30)
        self.manager.interrupt_kernel()
        (stopped, _), (skipped, _) = map(self.finish, requests)
        self.assertEqual((stopped["ename"], skipped, self.value("n")), ("Stopped", {"status": "aborted"}, "1"))

    def test_stop_ends_a_save_and_leaves_no_file(self):
        self.run_cell(IMPORT + "const player = cleaners.player(cleaners.simulate(cleaners.random({ size: 30, turns: 60 })));")
        for delay in (0, 300, 900):
            [(reply, _)] = self.stop(f'''setTimeout(() => Deno.writeTextFileSync("started", ""), {delay});
                await player.save("saves/a.gif")''')
            self.assertEqual((reply["ename"], list(Path().glob("saves/*"))), ("Stopped", []))
        self.assertEqual(self.value('await plot({}).save("saved.png"); Deno.statSync("saved.png").isFile'), "true")

    def test_an_interrupt_gets_its_own_busy_and_idle(self):
        cell = self.client.execute('Deno.writeTextFileSync("started", ""); await new Promise((go) => setTimeout(go, 1e6))')
        eventually(Path("started").exists)
        self.manager.interrupt_kernel()
        states = []
        while (message := self.client.get_iopub_msg(timeout=30))["msg_type"] != "error":
            if message["parent_header"]["msg_type"] == "interrupt_request":
                states.append(message["content"]["execution_state"])
        self.assertEqual(states, ["busy", "idle"])
        self.finish(cell)

    def test_prints_are_joined_and_bounded_and_a_large_output_is_refused(self):
        _, outputs = self.run_cell("for (let i = 0; i < 300_000; i++) console.log(i)")
        text = "".join(output["text"] for output in outputs)
        self.assertLess(len(outputs), 2000)
        self.assertEqual(len(re.findall(r"(?m)^[^[\n]", text)), 5000)
        self.assertRegex(text, r"(?s)^0\n1\n.*\n4899\n\[[^\n]*\]\n\n\[1,964,800 .*\]\n299900\n.*\n299999\n$")
        text = "".join(output["text"] for output in self.run_cell('console.log("x".repeat(3e6) + "end")')[1])
        self.assertTrue(len(text) < 1_010_000 and text.endswith("end\n"))
        large = '{ [Symbol.for("Jupyter.display")]: () => ({ "text/plain": "x".repeat(%d) }) }'
        for code in ("(%s)", "await Deno.jupyter.display(%s)"):
            self.assertRegex(self.run_cell(code % (large % 40e6))[0]["evalue"], r"40\.0 MB.*32 MB")
            self.assertEqual(len(self.run_cell(code % (large % 16e6))[1][0]["data"]["text/plain"]), 16e6)

    def test_a_flood_of_displays_keeps_its_ends_and_the_result(self):
        def texts(code):
            return [output.get("text") or output.get("data", {}).get("text/plain") for output in self.run_cell(code)[1]]

        show = 'await Deno.jupyter.display({ "text/plain": `${i}` }, { raw: true, %s })'
        shown = texts("for (let i = 0; i < 6000; i++) %s; 7" % (show % ""))
        self.assertRegex(shown.pop(400) + shown.pop(400), "(?s)400.*5,500")
        self.assertEqual(shown, [str(i) for i in (*range(400), *range(5900, 6000), 7)])
        shown = texts("for (let i = 0; i < 6000; i++) %s; 7" % (show % 'display_id: "a", update: i > 0'))
        self.assertTrue(len(shown) < 1000 and shown[-2:] == ["5999", "7"])
        flood = 'for (let i = 0; ; i++) { %s; if (i === 20000) Deno.writeTextFileSync("started", "") }'
        [(reply, outputs)] = self.stop(flood % (show % ""))
        self.assertEqual((reply["ename"], len(outputs)), ("Stopped", 503))

    def test_an_animation_is_thinned_and_ends_on_its_last_frame(self):
        code = """for (let i = 0; i < 3000; i++) {
          await Deno.jupyter.broadcast("clear_output", { wait: true });
          for (const text of [i, "below"]) await Deno.jupyter.display({ "text/plain": `${text}` }, { raw: true });
        }
        7"""
        shown = [output.get("data", {}).get("text/plain") for output in self.run_cell(code)[1]]
        self.assertTrue(len(shown) < 3000)
        self.assertEqual(shown[-4:], [None, "2999", "below", "7"])

    def test_help_and_completion(self):
        for code in ("cleaners.searchDiagram", "cleaners.searchDiagram(run, { step: f(1), "):
            text = self.client.inspect(code, reply=True)["content"]["data"]["text/plain"]
            self.assertRegex(text, r"(?s)^cleaners.searchDiagram\(run: Run.*A robot's search.*robot\?.*Counts from 1.*lang\?")
        self.assertFalse(self.client.inspect("console.log(", reply=True)["content"]["found"])
        if not os.environ["DENO_VERSION"].startswith("2.8"):  # Its kernel completes nothing.
            self.assertIn("floor", self.client.complete("Math.flo", reply=True)["content"]["matches"])

    def test_input_goes_to_the_client_that_asked(self):
        request = self.client.execute('prompt("name?")', allow_stdin=True)
        self.assertEqual(self.client.get_stdin_msg(timeout=30)["content"]["prompt"].strip(), "name?")
        self.client.input("한글")
        self.assertEqual(self.finish(request)[1][0]["data"]["text/plain"], '"한글"')

    def test_several_clients_and_reconnecting(self):
        second = self.connect()
        request = self.client.execute("var shared = 5; shared")
        for client in (self.client, second):
            while (message := client.get_iopub_msg(timeout=30))["msg_type"] != "execute_result":
                pass
            self.assertEqual(message["parent_header"]["msg_id"], request)
        self.assertRaises(queue.Empty, lambda: [second.get_shell_msg(timeout=0.3) for _ in range(9)])
        self.client.execute("await new Promise((go) => setTimeout(go, 500)); void shared++")
        time.sleep(0.2)
        self.client.stop_channels()
        self.client = self.connect()
        self.assertEqual(self.value("shared"), "6")
        self.assertTrue(self.client.hb_channel.is_beating())

    def test_only_the_files_address_and_key_are_served(self):
        pids = (self.manager.provisioner.pid, self.value("Deno.pid"))
        sockets = {os.readlink(link) for pid in pids for link in Path(f"/proc/{pid}/fd").iterdir()}
        rows = [line.split() for table in Path("/proc/net").glob("tcp*") for line in table.read_text().splitlines()]
        listening = [row[1] for row in rows if row[3] == "0A" and f"socket:[{row[9]}]" in sockets]
        self.assertEqual([address.split(":")[0] for address in listening], ["0100007F"] * 10)
        stranger = self.connect()
        stranger.session.key = b"another key"
        stranger.execute("globalThis.ran = true")
        time.sleep(0.5)
        self.assertEqual(self.value("'ran' in globalThis"), "false")


class OwnKernel(KernelTest):
    """These need a kernel that has run nothing, or they leave one that is unfit for other tests."""

    def setUp(self):
        self.manager = start_kernel(self.addCleanup)
        super().setUp()

    def test_no_output_is_lost_or_lands_in_another_cell(self):
        requests = [self.client.execute(f'console.log({i}); "{i}".padEnd(9000); '
            f'({{ [Symbol.for("Jupyter.display")]: () => ({{ "text/plain": "{i}".padEnd(2e5) }}) }})')
            for i in range(150)]
        for i, request in enumerate(requests):
            reply, [stream, result] = self.finish(request)
            self.assertEqual((stream["text"], result["data"]["text/plain"].strip()), (f"{i}\n", str(i)))
            self.assertEqual((reply["execution_count"], result["execution_count"]), (i + 1, i + 1))
        for plain in ("NaN", "1n", "-Infinity", "null", "-0", "0", "false"):
            self.assertEqual(self.value(f"{plain} // as it is"), plain)
        outputs = self.run_cell('process.stdout.write("a"); console.log("b"); void process.stderr.write("c")')[1]
        self.assertEqual([output["text"] for output in outputs], ["a", "b\n", "c"])

    def test_a_cells_names_leave_the_librarys_globals_alone(self):
        # Deno 2.5 downloads @types/node when a cell itself imports from node:.
        Path("timers.ts").write_text('export { setTimeout } from "node:timers/promises";')
        self.run_cell(IMPORT + """import { setTimeout } from "./timers.ts";
            const performance: number[] = [1], console = 2, AbortSignal = 3, TextEncoder = 4, Int32Array = 5;""")
        slow = "(await sweep({ a: [1, 2, 3] }, async () => (await setTimeout(70), { b: tornado.solve(tornado.examples.grain) })))"
        self.assertEqual(self.value(slow + "[2].b + performance[0] + console"), "133")

    def test_an_earlier_function_sees_a_globals_name_that_a_later_cell_declares(self):
        self.run_cell(IMPORT + "function early() { return [process([1, 2]), performance.length] }")
        self.run_cell("const performance = [1, 2, 3]; function process(list) { return list.length }")
        self.assertEqual(self.value("early().join() + process.name"), '"2,3process"')
        self.assertEqual(self.value("(await sweep({ a: [1] }, () => ({ b: typeof globalThis.performance.now })))[0].b"), '"function"')

    def test_stop_ends_each_kind_of_loop(self):
        Path("loop.ts").write_text("export async function loop(step) { for (;;) await step(); }")
        self.run_cell(IMPORT + """import { loop } from "./loop.ts";
            var count = 0, pause = () => new Promise((go) => setTimeout(go, 5));
            var step = () => (++count === 9 && Deno.writeTextFileSync("started", ""), Deno.stat("."));
            async function* endless() { for (;;) yield step(); }""")
        for code in ("async function work() { for (;;) await step(); }\nawait work()",
                     "await (async () => { for (;;) try { await step() } catch {} })()",
                     "await Promise.all([1, 2].map(async () => { for (;;) await step(); }))",
                     "for await (const _ of endless());",
                     "for await (const _ of new ReadableStream({ pull: (stream) => stream.enqueue(void step()) }));",
                     "await loop(() => step().then(pause))",
                     "for (;;) Deno.jupyter.display(void step() ?? count)",
                     "for (;;) console.log(void step(), count)"):
            [(reply, _)] = self.stop("count = 0;" + code)
            self.assertEqual(reply["ename"], "Stopped", code)
            self.assertEqual(self.value("var before = count; await new Promise((go) => setTimeout(go, 150)); count - before"), "0", code)
        [(reply, _)] = self.stop("count = 0; await pause(); await loop(step)")
        self.assertEqual(reply["ename"], "StillRunning")

    def test_ordinary_code(self):
        self.assertEqual(self.value("const answer = 3, size = 7\n// both\n{ answer, size }"), "{ answer: 3, size: 7 }")
        reply, _ = self.run_cell("let answer = 4")
        self.assertTrue(reply["status"] == "ok" or "restart" in reply["evalue"])
        self.assertEqual(self.value("const gc = 5; Promise.resolve(gc)"), "5")
        self.assertEqual(self.value("class Promise { static own = 6 }; Promise.own"), "6")
        self.assertEqual(self.value(IMPORT + "(await sweep({ a: [1] }, () => ({}))).length + Promise.own"), "7")
        reply, outputs = self.finish(self.client.execute("console.log(1); await Deno.jupyter.display(2); 3", silent=True))
        self.assertEqual((reply["status"], outputs), ("ok", []))

    def test_denos_kernel_ends_however_the_relay_does(self):
        ends = [self.manager.shutdown_kernel] + [
            lambda number=number: self.manager.signal_kernel(number) for number in (signal.SIGTERM, signal.SIGKILL)]
        for end in ends:
            pid = self.value("Deno.pid")
            self.client.execute("for (;;);")
            time.sleep(0.2)
            end()
            eventually(lambda: not is_running(pid) and not self.manager.is_alive())
            self.manager = start_kernel(self.addCleanup)
            self.client = self.connect()
        self.client.execute("Deno.exit(3)")
        eventually(lambda: not self.manager.is_alive())


unittest.main()
