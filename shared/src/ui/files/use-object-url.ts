import { useEffect, useState } from 'react';

/** A URL for the file's content, revoked when the file changes or the component leaves. */
export function useObjectUrl(file: Blob | null | undefined): string | undefined {
  const [made, setMade] = useState<{ file: Blob; url: string }>();
  useEffect(() => {
    if (!file) return;
    const url = URL.createObjectURL(file);
    setMade({ file, url });
    return () => {
      URL.revokeObjectURL(url);
      setMade(undefined);
    };
  }, [file]);
  return made?.file === file ? made?.url : undefined;
}
