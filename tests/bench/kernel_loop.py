"""Prints the best time, in ms, of a loop at the top of a cell, on the kernel whose command is given."""

import sys

from jupyter_client import KernelManager
from jupyter_client.kernelspec import KernelSpec

CELL = """var start = Date.now(), sum = 0;
for (let i = 0; i < 1e8; i++) sum ^= i;
console.log(Date.now() - start)"""

manager = KernelManager()
manager._kernel_spec = KernelSpec(argv=sys.argv[1:])
manager.start_kernel()
client = manager.client()
client.start_channels()
client.wait_for_ready(60)
times = []
for _ in range(5):
    client.execute(CELL)
    while (message := client.get_iopub_msg(timeout=60))["msg_type"] != "stream":
        pass
    times.append(int(message["content"]["text"]))
manager.shutdown_kernel(now=True)
print(min(times))
