// Preloaded into the built command line and its threads, to end it at an exact moment rather than by a timer.
const files = require('node:fs')
const Module = require('node:module')
const { basename, dirname } = require('node:path')

const moment = process.env.KILL_AT

function die() {
  process.kill(process.pid, 'SIGKILL')
  // The signal may take an instant to reach this thread.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)
}

if (moment === 'writeFile') {
  const { writeFileSync } = files
  const folderOf = (path) => basename(dirname(path))
  const out = process.argv[process.argv.indexOf('--out') + 1]
  files.writeFileSync = (path, content, options) => {
    if (folderOf(path) !== folderOf(out)) return writeFileSync(path, content, options)
    writeFileSync(path, content.slice(0, content.length / 2))
    die()
  }
} else {
  const pattern = new RegExp(moment, 's')
  const verbose = (sql) => pattern.test(sql) && die()
  const load = Module.prototype.require
  Module.prototype.require = function (name) {
    const loaded = load.call(this, name)
    if (!/^better-sqlite3[\w-]*$/.test(name)) return loaded
    return new Proxy(loaded, {
      construct: (Sqlite, [path, options]) => new Sqlite(path, { ...options, verbose }),
    })
  }
}
