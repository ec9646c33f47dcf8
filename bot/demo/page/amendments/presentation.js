// Times are in the reader's zone, as in Discord.
// Replaces: timezone: configured.timezone ||
timezone: Intl.DateTimeFormat().resolvedOptions().timeZone ||
