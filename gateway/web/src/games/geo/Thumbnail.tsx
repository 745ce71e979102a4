import { useEffect, useRef, useState } from "preact/hooks";
import { withRetries } from "../../core/api";
import type { Review } from "../../core/protocol/messages";
import { ClueView } from "./ClueView";

/** Fetched once it is in view, so that a class's phones do not all ask for fifty at once. */
export function Thumbnail({ fetchReview }: { fetchReview(): Promise<Review> }) {
  const element = useRef<HTMLSpanElement>(null);
  const [review, setReview] = useState<Review>();
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => {
      if (!seen.some(({ isIntersecting }) => isIntersecting)) return;
      // The name stands alone if this fails, and the review says why.
      withRetries(fetchReview).then(setReview, () => {});
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return (
    <span class="thumbnail" ref={element} aria-hidden="true">
      {review && <ClueView clue={review.clue} shape={review.shape} />}
    </span>
  );
}
