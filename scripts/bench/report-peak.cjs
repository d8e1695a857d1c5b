// Loaded into a measured process. Its threads share one peak, so only the main one reports.
if (require('node:worker_threads').isMainThread)
  process.on('exit', () => require('node:fs').writeSync(2, `\npeak-kib ${process.resourceUsage().maxRSS}\n`))
