const quoted = (text) => `"${text.replace(/["&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;

/** The HTML that shows a link in a frame. Its size is in attributes, as some editors drop styles. */
export const embedCode = (link, title) =>
  `<iframe src=${quoted(link)} title=${quoted(title)} width="100%" height="640" ` +
  'style="border: 0" allow="autoplay; clipboard-write; web-share"></iframe>';
