import { createElement, useEffect, useState } from "react";

async function draw(text) {
  const { encode } = await import("uqr");
  const { data, size } = encode(text, { ecc: "L", border: 3 });
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, path: dots.join("") };
}

/** A QR code of `text`, or its children if the text is too long or the encoder cannot be had. */
export function QrCode({ text, children, ...props }) {
  const [drawing, setDrawing] = useState({ size: 1, path: "" });
  useEffect(() => {
    let isWanted = true;
    draw(text)
      .catch(() => null)
      .then((drawn) => isWanted && setDrawing(drawn));
    return () => void (isWanted = false);
  }, [text]);
  if (!drawing) return children;
  const viewBox = `0 0 ${drawing.size} ${drawing.size}`;
  return createElement(
    "svg",
    { ...props, role: "img", viewBox, shapeRendering: "crispEdges" },
    createElement("path", { d: drawing.path }),
  );
}
