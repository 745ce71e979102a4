export default {
  slow: "The connection is slow. Still sending…",
};
