// Shows the first picture in place of the handout, and goes back to the handout if the engine cannot start.
document.documentElement.classList.add("scripted");
addEventListener("DOMContentLoaded", async () => {
  try {
    const packed = atob(document.getElementById("engine")?.textContent ?? "");
    if (packed) {
      const bytes = new Uint8Array(packed.length);
      for (let at = 0; at < bytes.length; at++) bytes[at] = packed.charCodeAt(at);
      const textContent = await new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).text();
      document.head.append(Object.assign(document.createElement("script"), {textContent}));
    }
    await startBloomscope();
  } catch (failure) {
    document.documentElement.classList.remove("scripted");
    throw failure;
  }
});
