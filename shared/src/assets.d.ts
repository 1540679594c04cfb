// A pattern holds one `*` and no choice, so each extension is declared by itself.
declare module '*.svg' {
  const url: string;
  export default url;
}

declare module '*.png' {
  const url: string;
  export default url;
}

declare module '*.jpg' {
  const url: string;
  export default url;
}

declare module '*.jpeg' {
  const url: string;
  export default url;
}

declare module '*.webp' {
  const url: string;
  export default url;
}

declare module '*.avif' {
  const url: string;
  export default url;
}

declare module '*.gif' {
  const url: string;
  export default url;
}

declare module '*.ico' {
  const url: string;
  export default url;
}

declare module '*.woff' {
  const url: string;
  export default url;
}

declare module '*.woff2' {
  const url: string;
  export default url;
}

declare module '*.ttf' {
  const url: string;
  export default url;
}

declare module '*.otf' {
  const url: string;
  export default url;
}

declare module '*.mp3' {
  const url: string;
  export default url;
}

declare module '*.mp4' {
  const url: string;
  export default url;
}

declare module '*.webm' {
  const url: string;
  export default url;
}

declare module '*.pdf' {
  const url: string;
  export default url;
}

declare module '*.SVG' {
  const url: string;
  export default url;
}

declare module '*.PNG' {
  const url: string;
  export default url;
}

declare module '*.JPG' {
  const url: string;
  export default url;
}

declare module '*.JPEG' {
  const url: string;
  export default url;
}

declare module '*.WEBP' {
  const url: string;
  export default url;
}

declare module '*.AVIF' {
  const url: string;
  export default url;
}

declare module '*.GIF' {
  const url: string;
  export default url;
}

declare module '*.module.css' {
  const classNames: Readonly<Record<string, string>>;
  export default classNames;
}

declare module '*.css';
