export default {
  title: "Hosting on this site",
  why: "To invite others you need this site’s passphrase. Ask whoever runs the site.",
  changed: "The passphrase has changed. Ask whoever runs this site for the new one.",
  label: "Passphrase",
  wrong: "That is not the passphrase. Check it and try again.",
  go: "Continue",
  remembered: "This browser will remember it. Joining and playing alone need none.",
};
