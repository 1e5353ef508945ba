"""Prints what clangd shows for a name in a file. Usage: hover.py FILE NAME COMPILER_FLAG..."""

import json
import subprocess
import sys
from pathlib import Path

source, name = Path(sys.argv[1]).resolve(), sys.argv[2]
text = source.read_text()
# Without --sync, clangd 17 and later may answer before they have read the headers' comments.
server = subprocess.Popen(["clangd", "--log=error", "--sync"], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE)


def send(method, params, **request):
    body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **request}).encode()
    server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
    server.stdin.flush()
    while request:
        length = int(server.stdout.readline().split()[1])
        server.stdout.readline()
        reply = json.loads(server.stdout.read(length))
        if reply.get("id") == request["id"]:
            return reply["result"]
    return None


send("initialize", {"capabilities": {}, "initializationOptions": {"fallbackFlags": sys.argv[3:]}},
     id=1)
document = {"uri": source.as_uri(), "languageId": "c", "version": 1, "text": text}
send("textDocument/didOpen", {"textDocument": document})
before = text[:text.index(name + "(")].split("\n")
place = {"line": len(before) - 1, "character": len(before[-1]) + 1}
shown = send("textDocument/hover", {"textDocument": document, "position": place}, id=2)
# Those versions also append a macro's expansion, below what the user came for.
print(shown["contents"]["value"].partition("// Expands to")[0])
send("shutdown", None, id=3)
send("exit", None)
server.wait()
