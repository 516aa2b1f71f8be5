"""Presses Stop during a sweep on Deno's own kernel. tests/e2e/nbclient.ts sets it up and runs it."""

import time
from pathlib import Path

from jupyter_client import KernelManager

manager = KernelManager(kernel_name="deno")
manager.start_kernel()
try:
    manager.kernel_spec.interrupt_mode = "message"
    client = manager.client()
    client.start_channels()
    client.wait_for_ready(60)
    client.execute("""import { sweep } from "dustdevil";
        await sweep({ i: Array(99).keys() }, ({ i }) => {
          for (const start = Date.now(); Date.now() - start < 20;);
          if (i === 30) for (Deno.writeTextFileSync("started", "");;);
          return { twice: 2 * i };
        })""")
    for _ in range(600):
        if Path("started").exists():
            break
        time.sleep(0.1)
    manager.interrupt_kernel()
    assert client.get_shell_msg(timeout=30)["content"]["status"] == "error"
    client.execute('Deno.writeTextFileSync("rows", `${sweep.partial.at(-1)?.twice}`)')
    assert client.get_shell_msg(timeout=30)["content"]["status"] == "ok"
    assert Path("rows").read_text() == "58"
finally:
    manager.shutdown_kernel(now=True)
