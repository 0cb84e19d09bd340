// The exported page, on the whole screen.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { pageFrom, pageToPresent } from "../jobs/exports.ts";
import { errands, report } from "../jobs/store.ts";
import { say } from "../words.ts";
import { Working } from "./messages.tsx";
import { Dialog } from "./parts.tsx";

export function Presenting({ close }: { close(): void }): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  const [page, setPage] = useState<string>();
  useEffect(() => {
    pageToPresent().then(setPage, (error: unknown) => {
      report(error);
      close();
    });
    // Where a browser refuses, the page still fills the window.
    const sheet = document.querySelector("#presenting .sheet");
    if (document.fullscreenEnabled) sheet?.requestFullscreen().catch(console.warn);
    const leave = (): void => void (document.fullscreenElement || close());
    document.addEventListener("fullscreenchange", leave);
    return () => document.removeEventListener("fullscreenchange", leave);
  }, []);
  useEffect(() => {
    const playOn = ({ source, data, ports: [port] }: MessageEvent): void => {
      if (source !== frame.current?.contentWindow || typeof data?.from !== "string") return;
      void pageFrom(data.from).then((text) => port?.postMessage(text));
    };
    addEventListener("message", playOn);
    return () => removeEventListener("message", playOn);
  }, []);
  const greet = (): void => {
    frame.current?.focus();
    frame.current?.contentWindow?.postMessage("gametree plays on", "*");
  };
  return (
    <Dialog id="presenting" title={say("present")} close={close}>
      <Working engine={errands} />
      {page && (
        <iframe
          ref={frame}
          title={say("present")}
          sandbox="allow-scripts allow-modals"
          srcdoc={page}
          onLoad={greet}
        />
      )}
    </Dialog>
  );
}
