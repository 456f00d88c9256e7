// Unpacks files as they arrive. Each has a port, which brings its chunks and then null, and takes back its content.

import { XzReadableStream } from "xz-decompress";

self.onmessage = async ({ ports: [port] }) => {
  const packed = new ReadableStream({
    start(stream) {
      port.onmessage = ({ data }) => (data ? stream.enqueue(data) : stream.close());
    },
  });
  const content = await new Response(new XzReadableStream(packed)).arrayBuffer().catch(() => null);
  port.postMessage(content, content ? [content] : []);
};
